package dev.pitwall.parquet.column;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Shape;
import dev.pitwall.parquet.schema.Shape.Leaf;

/** Reads one column through any number of row groups, in the same arrays. */
public interface ColumnReader {
    static ColumnReader of(Shape shape, Workspace workspace, Buffers buffers) {
        return shape instanceof Leaf leaf
                ? new FlatReader(leaf, workspace, buffers)
                : new NestedReader(shape, workspace, buffers);
    }

    /** Moves to the start of a row group. Nothing is read yet. */
    void open(RowGroup rowGroup);

    /**
     * The rows {@code batchStart + rows[i]} of the row group, all past those of the last call. The result is valid
     * until the next call.
     */
    Vector read(long batchStart, int[] rows, int count);
}
