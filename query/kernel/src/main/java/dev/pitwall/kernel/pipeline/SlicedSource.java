package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;
import org.jspecify.annotations.Nullable;

/** A source whose rows all exist once it is open, and can be made for any range of row numbers. */
public abstract class SlicedSource implements Source {
    private static final int MORSEL_ROWS = 4 * Batch.MAX_ROWS;

    private int rowCount;

    /** Does the work of {@link #open}, and returns the number of rows. */
    protected abstract int compute();

    /** The output for the rows from {@code start} up to, but without, {@code end}. Any thread may ask. */
    protected abstract Batch slice(int start, int end);

    /** Where a morsel starts that would otherwise start at this row: here or before. */
    protected int cutAt(int row) {
        return row;
    }

    @Override
    public final int open() {
        rowCount = compute();
        return Math.ceilDiv(rowCount, MORSEL_ROWS);
    }

    @Override
    public final Reader newReader() {
        return new Reader() {
            private int position;
            private int end;

            @Override
            public void start(int morsel) {
                int first = morsel * MORSEL_ROWS;
                position = cutAt(first);
                end = rowCount - first <= MORSEL_ROWS ? rowCount : cutAt(first + MORSEL_ROWS);
            }

            @Override
            public @Nullable Batch next() {
                int start = position;
                position += Math.min(Batch.MAX_ROWS, end - start);
                return start == end ? null : slice(start, position);
            }
        };
    }
}
