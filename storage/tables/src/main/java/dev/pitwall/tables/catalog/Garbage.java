package dev.pitwall.tables.catalog;

import dev.pitwall.store.Cursor;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.format.KeyFormat;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * Rows that no schema names any more: those of a dropped table, index or database, and of a load or backfill that did not
 * finish. They are listed in the commit that orphans them, and erased once no read can reach back to them. A
 * full disk does not wait for that, where the rows have a range to themselves.
 */
final class Garbage {
    private static final int KEYS_AT_A_TIME = 10_000;
    private static final long WORTH_COMPACTING_BYTES = 1 << 20;

    /**
     * @param prefix what all the keys begin with
     * @param owner if other rows lie among them, the id of their index
     * @param readable whether a read of the past can still want them
     */
    record Heap(byte[] prefix, OptionalInt owner, boolean readable) {}

    private final Store store;

    Garbage(Store store) {
        this.store = store;
    }

    static Key keyOf(Key database, IndexLayout index) {
        return CatalogKeys.withId(CatalogKeys.GARBAGE.plus(database.bytes()), index.id());
    }

    static Write listIndex(Key database, IndexLayout index, boolean readable) {
        OptionalInt owner = index.isInterleaved() ? OptionalInt.of(index.id()) : OptionalInt.empty();
        return CatalogJson.put(
                keyOf(database, index), new Heap(index.rootPrefix().bytes(), owner, readable));
    }

    /** For the keys of a whole database, or for some of its rows in the catalog. */
    static Write listPrefix(Key prefix, boolean readable) {
        return CatalogJson.put(
                CatalogKeys.GARBAGE.plus(prefix.bytes()), new Heap(prefix.bytes(), OptionalInt.empty(), readable));
    }

    /** @param inUse says of a row of the list whether its load is still under way */
    synchronized void collect(Predicate<Key> inUse) {
        boolean isDiskFull = store.isDiskFull();
        Cursor listed = store.strongSnapshot().scan(KeyRange.withPrefix(CatalogKeys.GARBAGE), Direction.FORWARD);
        for (Row row = listed.next(); row != null; row = listed.next()) {
            Heap heap = CatalogJson.read(row.cells(), Heap.class);
            Key key = row.key();
            boolean due = !heap.readable()
                    || CatalogJson.writtenAt(row.cells()) <= store.retention().horizon();
            boolean early = !due && heap.owner().isEmpty() && isDiskFull;
            // A load that ended well took its row off the list before it stopped being in use.
            if ((due || early)
                    && !inUse.test(key)
                    && row.cells().equals(store.strongSnapshot().read(key))) {
                erase(heap, early ? CatalogJson.writtenAt(row.cells()) : 0);
                store.run(transaction -> {
                    transaction.markUrgent();
                    transaction.write(CatalogKeys.SPACE, Write.delete(key));
                });
            }
        }
    }

    /** @param readableUntil a read of the rows before this timestamp is to fail */
    private void erase(Heap heap, long readableUntil) {
        KeyRange range = KeyRange.withPrefix(new Key(heap.prefix()));
        if (heap.owner().isEmpty()) {
            store.erase(List.of(range), readableUntil);
        } else {
            List<KeyRange> keys = new ArrayList<>();
            Cursor rows = store.strongSnapshot().scan(range, Direction.FORWARD);
            for (Row row = rows.next(); row != null; row = rows.next()) {
                if (KeyFormat.ownerOf(row.key().bytes(), heap.prefix().length)
                        == heap.owner().getAsInt()) {
                    keys.add(KeyRange.of(row.key()));
                }
                if (keys.size() == KEYS_AT_A_TIME) {
                    store.erase(keys);
                    keys.clear();
                }
            }
            store.erase(keys);
        }
        if (store.sizes().bytes(range) > WORTH_COMPACTING_BYTES) {
            store.compact(range);
        }
    }
}
