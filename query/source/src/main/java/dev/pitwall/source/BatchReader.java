package dev.pitwall.source;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** The reader for a source that produces all the columns of a batch together. */
public abstract class BatchReader implements ScanReader {
    private @Nullable Batch batch;

    /** The partition's next rows, in the requested columns, or null at its end. */
    protected abstract @Nullable Batch readBatch();

    @Override
    public final int nextBatch() {
        do {
            batch = readBatch();
        } while (batch != null && batch.rowCount() == 0);
        return batch == null ? 0 : batch.rowCount();
    }

    @Override
    public final Vector read(int column, int[] rows, int count) {
        Vector all = requireNonNull(batch).column(column);
        return count == all.size() ? all : all.select(rows, count);
    }
}
