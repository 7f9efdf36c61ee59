package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/**
 * Reads the family of rows through a small cache, since a transaction reads a row several times and its commit once
 * more. Each key has one slot, which it takes from whatever was there. Any thread may read, and one at a time may write.
 *
 * <p>A writer always puts a new object in the slot after it has written to RocksDB. So a reader that found the older row
 * there fails to install it, or is overwritten.
 */
final class RecentRows {
    private static final int SLOTS = 1 << 15;
    private static final int LARGEST_ENTRY_BYTES = 1024;

    private final Rocks rocks;
    private volatile AtomicReferenceArray<@Nullable Entry> slots = new AtomicReferenceArray<>(SLOTS);

    /** @param version null if the family has no such row */
    record Entry(Key key, byte @Nullable [] version) {
        boolean isSmall() {
            return key.length() + (version == null ? 0 : version.length) <= LARGEST_ENTRY_BYTES;
        }
    }

    RecentRows(Rocks rocks) {
        this.rocks = rocks;
    }

    byte @Nullable [] read(Key key) throws RocksDBException {
        AtomicReferenceArray<@Nullable Entry> current = slots;
        int slot = slotOf(key);
        Entry seen = current.get(slot);
        if (seen != null && seen.key().equals(key)) {
            return seen.version();
        }
        Entry found = new Entry(key, rocks.db.get(rocks.rows, key.bytes()));
        if (found.isSmall()) {
            current.compareAndSet(slot, seen, found);
        }
        return found.version();
    }

    void wrote(Entry entry) {
        slots.set(slotOf(entry.key()), entry.isSmall() ? entry : new Entry(Key.MAX, null));
    }

    /** For a write of more rows than are worth naming. */
    void forgetAll() {
        slots = new AtomicReferenceArray<>(SLOTS);
    }

    private static int slotOf(Key key) {
        return key.hashCode() & (SLOTS - 1);
    }
}
