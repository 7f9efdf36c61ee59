package dev.pitwall.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.edit.SchemaEditor;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.catalog.Databases;
import dev.pitwall.tables.check.Consistency;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.write.KeySet;
import dev.pitwall.tables.write.Mutation;
import dev.pitwall.tables.write.Mutation.Kind;
import dev.pitwall.tables.write.Mutations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A database to write mutations to. An Integer stands for an INT64, and a String for a STRING. */
public final class TestDatabase implements AutoCloseable {
    public static final Timestamp NOW = new Timestamp(1_000_000_000, 0);

    private final Databases databases;
    public final Database database;

    public TestDatabase(String ddl) {
        this(Store.inMemory(StoreOptions.DEFAULT), ddl);
    }

    public TestDatabase(Store store, String ddl) {
        databases = new Databases(store);
        database = databases.find(DatabaseName.MAIN).orElseGet(() -> databases.create(DatabaseName.MAIN, Schema.EMPTY));
        change(ddl);
    }

    public void change(String ddl) {
        for (Statement statement : Parser.parseScript(ddl)) {
            Ddl change = statement instanceof Statement.Drop drop ? Ddl.Drop.of(drop) : (Ddl) statement;
            database.change(schema -> SchemaEditor.apply(schema, change, false));
        }
    }

    public static Mutation insert(String table, String columns, Object... values) {
        return write(Kind.INSERT, table, columns, values);
    }

    public static Mutation update(String table, String columns, Object... values) {
        return write(Kind.UPDATE, table, columns, values);
    }

    public static Mutation write(Kind kind, String table, String columns, Object... values) {
        return new Mutation.Write(kind, table, List.of(columns.split(", ")), List.of(sqlValues(values)));
    }

    public static Mutation delete(String table, Object... key) {
        return new Mutation.Delete(table, KeySet.of(sqlValues(key)));
    }

    public static List<Object> sqlValues(Object... values) {
        return Lists.map(Arrays.asList(values), value -> switch (value) {
            case Integer number -> (Object) number.longValue();
            case String text -> Utf8.of(text);
            case null, default -> value;
        });
    }

    public static void apply(ReadWriteTransaction transaction, Mutation... mutations) {
        Mutations.apply(transaction, List.of(mutations), NOW, false);
    }

    public static void assertFails(ErrorCode code, String message, Runnable action) {
        assertThatThrownBy(action::run).isInstanceOfSatisfying(SqlException.class, failure -> {
            assertThat(failure.report()).contains(message);
            assertThat(failure.code()).isEqualTo(code);
        });
    }

    public ReadWriteTransaction begin(Isolation isolation) {
        return database.begin(isolation, MemoryBudget.of(Long.MAX_VALUE));
    }

    /** Returns the commit timestamp. */
    public Timestamp commit(Mutation... mutations) {
        return CommitTimestamps.ofMicros(
                ReadWriteTransaction.run(database, transaction -> apply(transaction, mutations)));
    }

    public void assertRefused(ErrorCode code, String message, Mutation... mutations) {
        assertFails(code, message, () -> commit(mutations));
    }

    public TableLayout table(String name) {
        DatabaseLayout layout = database.version().visible();
        return layout.table(
                layout.schema().find(TableSchema.class, name).orElseThrow().id());
    }

    /** The stored rows, each as in {@code [1, a, null]}. */
    public List<String> rows(String name) {
        IndexLayout primary = table(name).primary();
        List<String> rows = new ArrayList<>();
        Cursor cursor = database.store().strongSnapshot().scan(primary.range(), Direction.FORWARD);
        for (Row stored = cursor.next(); stored != null; stored = cursor.next()) {
            Object[] row = primary.decode(stored.key(), stored.cells());
            if (row != null) {
                rows.add(Arrays.toString(row));
            }
        }
        return rows;
    }

    public List<String> faults() {
        return Consistency.faults(database.read(database.store().strongSnapshot()));
    }

    @Override
    public void close() {
        databases.close();
    }
}
