package dev.pitwall.engine.information;

import dev.pitwall.core.type.Field;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import java.util.List;
import java.util.Optional;

/** The listings of the columns of tables and views. */
final class ColumnListings {
    static final List<Listing> ALL = List.of(
            // Spanner documents IS_HIDDEN as a STRING, and serves a BOOL.
            Listing.of("COLUMNS", """
                    TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION INT64, COLUMN_DEFAULT,
                    DATA_TYPE, IS_NULLABLE, SPANNER_TYPE, IS_GENERATED, GENERATION_EXPRESSION, IS_STORED,
                    IS_HIDDEN BOOL, SPANNER_STATE, IS_IDENTITY, IDENTITY_GENERATION, IDENTITY_KIND,
                    IDENTITY_START_WITH_COUNTER, IDENTITY_SKIP_RANGE_MIN, IDENTITY_SKIP_RANGE_MAX,
                    ON_UPDATE_EXPRESSION""", ColumnListings::columns),
            Listing.of(
                    "COLUMN_OPTIONS",
                    "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME, OPTION_NAME, OPTION_TYPE, OPTION_VALUE",
                    ColumnListings::options),
            Listing.of(
                    "COLUMN_COLUMN_USAGE",
                    "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME, DEPENDENT_COLUMN",
                    ColumnListings::inputs));

    private ColumnListings() {}

    private static void columns(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            int position = 0;
            for (ColumnSchema column : table.columns()) {
                String state = contents.stateOf(table, visible -> column.id() < visible.nextColumnId(), "WRITE_ONLY");
                Optional<SequenceSchema> identity = column.sequence().stream()
                        .mapToObj(contents.schema()::sequence)
                        .findFirst();
                add(rows, Rows.nameOf(table), ++position, column, state, identity);
            }
        }
        for (SchemaObject.View view : contents.schema().all(SchemaObject.View.class)) {
            addPlain(rows, Rows.nameOf(view), StoredDefinitions.columns(contents.schema(), view));
        }
        for (Listing listing : InformationSchema.listings()) {
            addPlain(
                    rows,
                    new QualifiedName(InformationSchema.NAME, listing.name()),
                    Lists.map(listing.columns(), column -> new Field(column.name(), column.type())));
        }
    }

    private static void addPlain(Rows rows, QualifiedName view, List<Field> fields) {
        int position = 0;
        for (Field field : fields) {
            add(
                    rows,
                    view,
                    ++position,
                    ColumnSchema.plain(0, field.name(), field.type()),
                    Contents.COMMITTED,
                    Optional.empty());
        }
    }

    private static void add(
            Rows rows,
            QualifiedName table,
            int position,
            ColumnSchema column,
            String state,
            Optional<SequenceSchema> identity) {
        Optional<SequenceSchema.Range> skipped = identity.flatMap(SequenceSchema::skipped);
        rows.add(
                table,
                column.name(),
                position,
                column.filling() == ColumnSchema.Filling.DEFAULT ? column.expression() : null,
                null,
                Rows.yesOrNo(!column.notNull()),
                column.typeText(),
                column.isGenerated() ? "ALWAYS" : "NEVER",
                column.isGenerated() ? column.expression() : null,
                column.isGenerated() ? Rows.yesOrNo(column.filling() == ColumnSchema.Filling.STORED) : null,
                column.hidden(),
                state,
                Rows.yesOrNo(identity.isPresent()),
                identity.isPresent() ? "BY DEFAULT" : null,
                identity.isPresent() ? "BIT_REVERSED_POSITIVE_SEQUENCE" : null,
                identity.map(sequence -> String.valueOf(sequence.startCounter()))
                        .orElse(null),
                skipped.map(range -> String.valueOf(range.min())).orElse(null),
                skipped.map(range -> String.valueOf(range.max())).orElse(null),
                column.onUpdate().orElse(null));
    }

    private static void options(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            for (ColumnSchema column : table.columns()) {
                column.commitTimestampOption()
                        .ifPresent(allowed -> rows.add(
                                Rows.nameOf(table),
                                column.name(),
                                "allow_commit_timestamp",
                                "BOOL",
                                allowed ? "TRUE" : "FALSE"));
            }
        }
    }

    private static void inputs(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            for (ColumnSchema generated : Lists.filter(table.columns(), ColumnSchema::isGenerated)) {
                for (int place : RowExpressions.value(contents.schema(), table, generated)
                        .inputs()) {
                    rows.add(Rows.nameOf(table), table.columns().get(place).name(), generated.name());
                }
            }
        }
    }
}
