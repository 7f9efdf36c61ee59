package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/**
 * Reads the family of rows through a cache, since a transaction reads a row several times and its commit once
 * more. Each key has one slot, which it takes from whatever was there. Any thread may read, and one at a time may write.
 *
 * <p>A writer always puts a new object in the slot after it has written to RocksDB. So a reader that found the older row
 * there fails to install it, or is overwritten.
 */
final class RecentRows {
    private static final int LARGEST_ENTRY_BYTES = 1024;
    private static final int HEAP_DIVISOR = 32;

    /** More would lengthen the collector's pauses. */
    private static final int MOST_SLOTS = 1 << 18;

    private static final int SLOTS = Integer.highestOneBit(
            Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_DIVISOR / LARGEST_ENTRY_BYTES, 1, MOST_SLOTS));

    private final Rocks rocks;
    private volatile AtomicReferenceArray<@Nullable Entry> slots = new AtomicReferenceArray<>(SLOTS);

    /** @param version null if the family has no such row */
    record Entry(int hash, byte[] key, byte @Nullable [] version) {
        Entry(Key key, byte @Nullable [] version) {
            this(key.hashCode(), key.bytes(), version);
        }

        boolean isSmall() {
            return key.length + (version == null ? 0 : version.length) <= LARGEST_ENTRY_BYTES;
        }
    }

    RecentRows(Rocks rocks) {
        this.rocks = rocks;
    }

    byte @Nullable [] read(Key key) throws RocksDBException {
        AtomicReferenceArray<@Nullable Entry> current = slots;
        int hash = key.hashCode();
        int slot = slotOf(hash);
        Entry seen = current.get(slot);
        if (seen != null && seen.hash() == hash && Arrays.equals(seen.key(), key.bytes())) {
            return seen.version();
        }
        Entry found = new Entry(hash, key.bytes(), rocks.db.get(rocks.rows, key.bytes()));
        if (found.isSmall()) {
            current.compareAndSet(slot, seen, found);
        }
        return found.version();
    }

    void wrote(Entry entry) {
        slots.set(slotOf(entry.hash()), entry.isSmall() ? entry : new Entry(Key.MAX, null));
    }

    /** For a write of more rows than are worth naming. */
    void forgetAll() {
        slots = new AtomicReferenceArray<>(SLOTS);
    }

    private static int slotOf(int hash) {
        return hash & (SLOTS - 1);
    }
}
