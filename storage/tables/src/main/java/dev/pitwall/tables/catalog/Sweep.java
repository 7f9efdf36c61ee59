package dev.pitwall.tables.catalog;

import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Goes through the entries of indexes at one timestamp, which stays readable however long that takes. */
final class Sweep implements AutoCloseable {
    /** Few enough that writers of those rows hardly wait, and enough to spread the cost of a commit. */
    private static final int BATCH_ROWS = 256;

    private final ReadOnlyTransaction reading;
    private final Snapshot snapshot;
    private final Retention.Pin pin;

    /** It sees every commit so far. */
    Sweep(Database database) {
        snapshot = database.store().strongSnapshot();
        reading = database.read(snapshot);
        pin = reading.pin();
    }

    ReadOnlyTransaction reading() {
        return reading;
    }

    void forEach(IndexLayout index, Consumer<@Nullable Object[]> action) {
        index.forEachRow(snapshot, action);
    }

    /** Gives the wanted rows in lists that each suit one transaction, and are lent. */
    void forEachBatch(
            IndexLayout index, Predicate<@Nullable Object[]> wanted, Consumer<List<@Nullable Object[]>> action) {
        List<@Nullable Object[]> batch = new ArrayList<>();
        forEach(index, row -> {
            if (wanted.test(row)) {
                // Only the key is kept, so that a batch of wide rows is small too.
                @Nullable Object[] key = new Object[row.length];
                index.keyPlaces().forEach(place -> key[place] = row[place]);
                batch.add(key);
            }
            if (batch.size() == BATCH_ROWS) {
                action.accept(batch);
                batch.clear();
            }
        });
        if (!batch.isEmpty()) {
            action.accept(batch);
        }
    }

    @Override
    public void close() {
        pin.close();
    }
}
