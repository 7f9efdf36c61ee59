package dev.pitwall.tables.read;

import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.store.data.Row;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Some columns of the rows of one batch. A row is fetched and decoded when one of them is first wanted for it. */
final class DecodedRows {
    private static final int NOT_DECODED = -1;

    private final EntryFormat format;
    private final IntFunction<Row> rowAt;
    private final VectorBuilder[] builders;
    private final int[] partStarts;

    /** For each row of the batch, its place in the builders. Neighbours that have one stored row share a place. */
    private int[] slots = {};

    private int rowCount;
    private int slotCount;

    /** Whether every row is decoded, into the slot of its own number. */
    private boolean whole;

    /** @param rowAt the entry that holds the columns, for a row of the batch */
    DecodedRows(EntryFormat format, IntFunction<Row> rowAt) {
        this.format = format;
        this.rowAt = rowAt;
        this.builders = format.newBuilders();
        this.partStarts = new int[format.partCount()];
    }

    void startBatch(int count) {
        if (slots.length < count) {
            slots = new int[count];
        }
        Arrays.fill(slots, 0, count, NOT_DECODED);
        rowCount = count;
        slotCount = 0;
        whole = false;
        for (VectorBuilder builder : builders) {
            builder.clear();
        }
    }

    /** @param position among the format's columns */
    Vector read(int position, int[] rows, int count) {
        if (!whole) {
            decode(rows, count);
        }
        Vector decoded = builders[position].build();
        if (whole) {
            return count == rowCount ? decoded : decoded.select(rows, count);
        }
        return decoded.select(Rows.gather(slots, rows, count), count);
    }

    private void decode(int[] rows, int count) {
        boolean first = slotCount == 0;
        if (first) {
            for (VectorBuilder builder : builders) {
                builder.reserve(count);
            }
        }
        Row last = null;
        for (int i = 0; i < count; i++) {
            if (slots[rows[i]] == NOT_DECODED) {
                Row entry = rowAt.apply(rows[i]);
                if (last == null || !entry.key().equals(last.key())) {
                    format.decode(entry, partStarts, builders);
                    slotCount++;
                    last = entry;
                }
                slots[rows[i]] = slotCount - 1;
            }
        }
        whole = first && slotCount == rowCount;
    }
}
