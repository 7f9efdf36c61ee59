package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/**
 * Reads the family of rows through a cache, since a transaction reads a row several times and its commit once
 * more. Each key has one slot, which it takes from whatever was there. Any thread may read, and one at a time may write.
 *
 * <p>A writer always puts a new object in the slot after it has written the row. So a reader that found the older row
 * there fails to install it, or is overwritten.
 */
final class RecentRows {
    private static final int LARGEST_ENTRY_BYTES = 1024;
    private static final int HEAP_DIVISOR = 12;

    /** More would lengthen the collector's pauses. */
    private static final int MOST_SLOTS = 1 << 20;

    private static final int SLOTS = Integer.highestOneBit(
            Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_DIVISOR / LARGEST_ENTRY_BYTES, 1, MOST_SLOTS));

    private final Backlog stored;
    private final Vacancies vacancies;
    private volatile AtomicReferenceArray<@Nullable Entry> slots = new AtomicReferenceArray<>(SLOTS);

    /** @param version null if the family has no such row */
    record Entry(int hash, Key key, byte @Nullable [] version) {
        Entry(Key key, byte @Nullable [] version) {
            this(key.hashCode(), key, version);
        }

        boolean isSmall() {
            return key.length() + (version == null ? 0 : version.length) <= LARGEST_ENTRY_BYTES;
        }
    }

    RecentRows(Backlog stored, Vacancies vacancies) {
        this.stored = stored;
        this.vacancies = vacancies;
    }

    byte @Nullable [] read(Key key) throws RocksDBException {
        AtomicReferenceArray<@Nullable Entry> current = slots;
        int hash = key.hashCode();
        int slot = slotOf(hash);
        Entry seen = current.get(slot);
        if (seen != null && seen.hash() == hash && seen.key().equals(key)) {
            return seen.version();
        }
        if (vacancies.hasNoRow(key)) {
            return null;
        }
        Entry found = new Entry(hash, key, stored.read(Family.ROWS, key));
        if (found.isSmall()) {
            current.compareAndSet(slot, seen, found);
        }
        return found.version();
    }

    void wrote(Entry entry) {
        if (entry.isSmall()) {
            slots.set(slotOf(entry.hash()), entry);
        } else {
            forget(entry.key());
        }
    }

    void forget(Key key) {
        slots.set(slotOf(key.hashCode()), new Entry(0, Key.MAX, null));
    }

    /** For a write of rows that are not known by their keys. */
    void forgetAll() {
        slots = new AtomicReferenceArray<>(SLOTS);
    }

    private static int slotOf(int hash) {
        return hash & (SLOTS - 1);
    }
}
