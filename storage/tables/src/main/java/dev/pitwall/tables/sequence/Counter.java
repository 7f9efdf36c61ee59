package dev.pitwall.tables.sequence;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import org.jspecify.annotations.Nullable;

/**
 * The counter of one sequence. Before any is used, a block of them is reserved by a commit of its own. So no value is
 * given twice, even across a crash, and writers do not wait for each other. A restart loses the rest of the block.
 */
final class Counter {
    private static final long BLOCK = 1024;
    private static final long UNUSED = 0;

    private final Store store;
    private final Key key;
    private long last;
    private long reserved;

    Counter(Store store, Key key) {
        this.store = store;
        this.key = key;
        Cells stored = store.strongSnapshot().read(key);
        reserved = stored == null ? UNUSED : CatalogJson.read(stored, Long.class);
        last = reserved;
    }

    synchronized long nextValue(SequenceSchema sequence) {
        long counter = firstAfterLast(sequence);
        if (counter == BitReversal.NO_COUNTER) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION, "The sequence " + sequence.name() + " has no more values")
                    .hint("Restart its counter, or narrow the range that it skips.");
        }
        if (counter > reserved) {
            long end = counter + Math.min(BLOCK - 1, Long.MAX_VALUE - counter);
            store.run(transaction -> transaction.write(CatalogKeys.SPACE, CatalogJson.put(key, end)));
            reserved = end;
        }
        last = counter;
        return BitReversal.reverse(counter);
    }

    synchronized @Nullable Long last() {
        return last == UNUSED ? null : last;
    }

    private long firstAfterLast(SequenceSchema sequence) {
        if (last == Long.MAX_VALUE) {
            return BitReversal.NO_COUNTER;
        }
        long from = Math.max(last + 1, sequence.startCounter());
        return sequence.skipped()
                .map(range -> BitReversal.firstOutside(range, from))
                .orElse(from);
    }
}
