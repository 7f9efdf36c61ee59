package dev.pitwall.engine.load;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.schema.edit.SchemaEditor;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.store.Retention;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.TableLoader;
import dev.pitwall.tables.read.StoredTable;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one CREATE TABLE ... AS. The sort spills and the loader holds one batch, so any size fits in memory. */
public final class TableLoad {
    /**
     * A table with no key numbers its first rows in their order, which needs no sort and keeps that order. Its sequence,
     * whose values are scattered, skips these numbers.
     */
    private static final SequenceSchema.Range FIRST_ROW_IDS = new SequenceSchema.Range(1, 1L << 40);

    private final StatementContext context;
    private final Ddl.CreateTable statement;
    private final Query query;
    private final boolean numbersRows;
    private long rowCount;

    private TableLoad(StatementContext context, Ddl.CreateTable statement) {
        this.context = context;
        this.statement = statement;
        this.query = requireNonNull(statement.query());
        this.numbersRows = statement.all(TablePart.Key.class).isEmpty();
    }

    public static Output run(Ddl.CreateTable statement, StatementContext context) {
        TableLoad load = new TableLoad(context, statement);
        load.refuseReferences();
        load.run();
        return Output.changed(load.rowCount, List.of(), () -> null);
    }

    /** The load writes no index, and looks at no other table. */
    private void refuseReferences() {
        for (TablePart part : statement.parts()) {
            if (part instanceof TablePart.ForeignKey) {
                throw SqlException.unsupported("A foreign key in CREATE TABLE ... AS")
                        .at(part.span())
                        .hint("Add it afterwards, with ALTER TABLE ... ADD FOREIGN KEY.");
            }
            if (part instanceof TablePart.Interleave interleave && interleave.needsParent()) {
                throw SqlException.unsupported("INTERLEAVE IN PARENT in CREATE TABLE ... AS")
                        .at(part.span())
                        .hint("Leave out PARENT, and afterwards run ALTER TABLE ... SET INTERLEAVE IN PARENT.");
            }
        }
    }

    private void run() {
        AnalyzedQuery source = context.analyzer()
                .analyze(new Definition.Table(
                        statement.name(), statement.conflict(), declaredColumns(), query, statement.span()));
        if (context.isDescribing()) {
            return;
        }
        UnaryOperator<Schema> edit = schema -> create(schema, source.fields());
        Database database = context.databaseToChange(edit);
        List<StoredTable> stored = source.query().tables().stream()
                .filter(StoredTable.class::isInstance)
                .map(StoredTable.class::cast)
                .toList();
        if (stored.isEmpty()) {
            database.load(edit, loader -> fill(loader, source));
            return;
        }
        ReadOnlyTransaction reading = (ReadOnlyTransaction) context.reading().orElseThrow();
        try (Retention.Pin _ = reading.pin()) {
            database.load(edit, loader -> {
                stored.stream()
                        .filter(table -> !table.isPast()
                                && table.name().equalsIgnoreCase(loader.table().name()))
                        .findFirst()
                        .ifPresent(replaced -> loader.requireUnchanged(replaced.layout(), reading.timestamp()));
                fill(loader, source);
            });
        }
    }

    /** The columns that the query must give, in order. There are none if it is to name them itself. */
    private List<Definition.TypedColumn> declaredColumns() {
        List<TablePart.Column> declared = statement.all(TablePart.Column.class);
        return declared.stream()
                .filter(column -> !(column.value() instanceof TablePart.Generated))
                .map(column -> new Definition.TypedColumn(column.name(), SchemaEditor.typeOf(column), false))
                .toList();
    }

    private Schema create(Schema schema, List<Field> queried) {
        Schema created = SchemaEditor.createTable(schema, statement, queried, context.isStrict());
        if (created == schema || !numbersRows) {
            return created;
        }
        ColumnSchema rowId = created.all(TableSchema.class).getLast().columns().getLast();
        SequenceSchema ids = created.sequence(rowId.sequence().orElseThrow());
        return created.with(new SequenceSchema(
                ids.id(), ids.name(), ids.startCounter(), ids.restarts(), Optional.of(FIRST_ROW_IDS), true));
    }

    private void fill(TableLoader loader, AnalyzedQuery source) {
        List<ColumnSchema> columns = loader.table().columns();
        int[] places = IntStream.range(0, columns.size() - (numbersRows ? 1 : 0))
                .filter(place -> !columns.get(place).isGenerated())
                .toArray();
        if (places.length != source.fields().size()) {
            throw SqlException.invalid("The table has only generated columns, so a query cannot fill it")
                    .at(query.span());
        }
        @Nullable Object[] row = new Object[columns.size()];
        context.drain(inKeyOrder(source.query(), loader.table(), places), batch -> {
            for (int i = 0; i < batch.rowCount(); i++) {
                for (int column = 0; column < places.length; column++) {
                    row[places[column]] = batch.column(column).get(i);
                }
                rowCount++;
                if (numbersRows) {
                    row[row.length - 1] = rowCount;
                }
                loader.add(row);
            }
        });
    }

    /** Sorted by as much of the start of the key as the query gives, which is all unless a part is generated. */
    private static LogicalQuery inKeyOrder(LogicalQuery query, TableSchema table, int[] places) {
        List<SortKey> keys = new ArrayList<>();
        for (KeyPart part : table.key()) {
            int output = Arrays.binarySearch(places, table.placeOf(part.column()));
            if (output < 0) {
                break;
            }
            keys.add(new SortKey(query.root().outputs().get(output), part.descending(), !part.descending()));
        }
        return keys.isEmpty() ? query : query.withRoot(new Plan.Sort(query.root(), keys));
    }
}
