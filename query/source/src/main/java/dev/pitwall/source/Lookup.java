package dev.pitwall.source;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;

/** Finds the rows for batches of keys. For one thread. */
public interface Lookup extends AutoCloseable {
    /**
     * Moves to before the rows of these keys, which may repeat. NULL and NaN match themselves. The batch stays valid until
     * {@link #nextBatch} has returned 0.
     */
    void open(Batch keys);

    /** As in {@link ScanReader}. The rows come in the order of their keys in the batch. */
    int nextBatch();

    /** For each row of the batch, the row of its key. */
    int[] keyRows();

    /** As in {@link ScanReader}. */
    Vector read(int column, int[] rows, int count);

    @Override
    default void close() {}
}
