package dev.pitwall.cli.format;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;

/** One column of a batch, ready to be written as bare text. */
record ColumnText(FlatVector base, int[] ids, ValueWriter writer) {
    static ColumnText[] of(Batch batch) {
        return batch.columns().stream()
                .map(column -> new ColumnText(column.base(), column.ids(), PlainValues.of(column.base())))
                .toArray(ColumnText[]::new);
    }

    /** Returns false, and writes nothing, for NULL. */
    boolean write(int row, TextBuffer out) {
        int id = ids[row];
        if (base.isNull(id)) {
            return false;
        }
        writer.write(id, out);
        return true;
    }
}
