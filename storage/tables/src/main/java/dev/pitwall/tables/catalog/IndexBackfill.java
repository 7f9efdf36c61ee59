package dev.pitwall.tables.catalog;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives an index that every write now keeps up the entries of the rows that were there before. */
final class IndexBackfill {
    private final Database database;
    private final TableLayout table;
    private final IndexLayout index;

    IndexBackfill(Database database, IndexSchema definition) {
        this.database = database;
        DatabaseLayout layout = database.version().enforced();
        table = layout.table(definition.table());
        index = layout.index(definition);
    }

    void run() {
        withSnapshot(this::fill);
        if (index.definition().orElseThrow().unique()) {
            withSnapshot(this::checkUnique); // A later one, since writers could not see entries that were yet to come.
        }
    }

    private void withSnapshot(Consumer<Snapshot> work) {
        Snapshot snapshot = database.store().strongSnapshot();
        try (Retention.Pin _ = database.store().retention().pin(snapshot.timestamp())) {
            work.accept(snapshot);
        }
    }

    private void fill(Snapshot snapshot) {
        try (Filler filler = new Filler(database.store(), snapshot.timestamp())) {
            Cursor rows = snapshot.scan(table.primary().range(), Direction.FORWARD);
            for (Row stored = rows.next(); stored != null; stored = rows.next()) {
                @Nullable Object[] row = table.primary().decode(stored.key(), stored.cells());
                if (row != null && index.includes(row)) {
                    filler.add(index.put(row));
                }
            }
            filler.flush();
        }
    }

    private void checkUnique(Snapshot snapshot) {
        int width = index.definition().orElseThrow().key().size();
        Key previous = null;
        Cursor entries = snapshot.scan(index.range(), Direction.FORWARD);
        for (Row entry = entries.next(); entry != null; entry = entries.next()) {
            @Nullable Object[] row = index.decode(entry.key(), entry.cells());
            if (row == null) {
                continue;
            }
            List<@Nullable Object> values = index.keyValues(row).subList(0, width);
            Key prefix = index.prefix(values);
            if (prefix.equals(previous)) {
                throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The index " + index.name() + " cannot be unique")
                        .because("Several rows of " + table.definition().name() + " have " + values + ".");
            }
            previous = prefix;
        }
    }
}
