package dev.pitwall.source;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;

/** Reads partitions a batch at a time, and a batch a column at a time. */
public interface ScanReader extends AutoCloseable {
    /** Moves to before the first batch of a partition. */
    void open(int partition);

    /**
     * Moves to the next batch, which ends the loan of the last one's vectors.
     *
     * @return its rows, at most {@link Batch#MAX_ROWS}, or 0 at the end of the partition
     */
    int nextBatch();

    /**
     * Reads some rows of one column. In each batch a column is read once or not at all, and columns come in any order.
     *
     * @param column a place in {@link ScanRequest#columns}
     * @param rows ascending rows of the batch, so all of them if {@code count} is the batch's. They stay unchanged until
     *     the next batch, and the result may borrow them
     * @param count at least 1
     * @return a vector of {@code count} rows
     */
    Vector read(int column, int[] rows, int count);

    @Override
    default void close() {}
}
