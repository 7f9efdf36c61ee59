package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects rows, by copying them, into one batch of any length. */
public final class BatchBuilder {
    private final List<VectorBuilder> columns;
    private int rowCount;

    public BatchBuilder(List<Type> types) {
        columns = new ArrayList<>(types.size());
        types.forEach(type -> columns.add(VectorBuilder.of(type)));
    }

    public int rowCount() {
        return rowCount;
    }

    /** Makes room for {@code count} more rows. */
    public void reserve(int count) {
        columns.forEach(column -> column.reserve(count));
    }

    public void append(Batch batch) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).append(batch.column(i));
        }
        rowCount = Math.addExact(rowCount, batch.rowCount());
    }

    public void appendRow(List<? extends @Nullable Object> values) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).appendValue(values.get(i));
        }
        rowCount++;
    }

    /** The rows so far. Later appends leave the result as it is; {@link #clear} does not. */
    public Batch build() {
        List<Vector> vectors = new ArrayList<>(columns.size());
        for (VectorBuilder column : columns) {
            vectors.add(column.build());
        }
        return new Batch(vectors, rowCount);
    }

    public void clear() {
        columns.forEach(VectorBuilder::clear);
        rowCount = 0;
    }
}
