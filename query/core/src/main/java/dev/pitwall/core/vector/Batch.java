package dev.pitwall.core.vector;

import java.util.ArrayList;
import java.util.List;

/** Rows as a vector for each column. There may be no columns, as when only the count matters. */
public record Batch(List<Vector> columns, int rowCount) {
    /** The most rows in a batch that passes between operators: a few such columns fit the processor's cache. */
    public static final int MAX_ROWS = 4096;

    public Vector column(int index) {
        return columns.get(index);
    }

    /** The given columns, in the given order. */
    public Batch project(int[] indexes) {
        List<Vector> picked = new ArrayList<>(indexes.length);
        for (int index : indexes) {
            picked.add(columns.get(index));
        }
        return new Batch(picked, rowCount);
    }

    /** The given rows, with no value copied. The result borrows {@code rows}. */
    public Batch select(int[] rows, int count) {
        List<Vector> selected = new ArrayList<>(columns.size());
        // Neighbouring columns that went through the same filter or join share their ids, and go on sharing them.
        int[] lastIds = null;
        int[] lastSelectedIds = rows;
        for (Vector column : columns) {
            if (column instanceof DictionaryVector && column.base().size() > 1) {
                if (column.ids() != lastIds) {
                    lastIds = column.ids();
                    lastSelectedIds = Rows.gather(lastIds, rows, count);
                }
                selected.add(column.base().select(lastSelectedIds, count));
            } else {
                selected.add(column.select(rows, count));
            }
        }
        return new Batch(selected, count);
    }

    /** The rows from {@code start} up to, but without, {@code end}. */
    public Batch slice(int start, int end) {
        return start == 0 && end == rowCount ? this : select(Rows.range(start, end), end - start);
    }

    /** The same rows in storage of their own. */
    public Batch copy() {
        List<Vector> copies = new ArrayList<>(columns.size());
        for (Vector column : columns) {
            copies.add(column.copy());
        }
        return new Batch(copies, rowCount);
    }

    public long retainedBytes() {
        long bytes = 0;
        for (Vector column : columns) {
            bytes += column.base().retainedBytes();
        }
        return bytes;
    }
}
