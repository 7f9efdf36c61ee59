package dev.pitwall.parquet.encoding;

import dev.pitwall.core.vector.Rows;

/**
 * The wanted ones among a decoder's next values, which are at most {@link Batch#MAX_ROWS}: {@code count} ascending
 * entries of {@code rows} from {@code from} on, in which {@code base} stands for the very next value.
 *
 * @param count at least 1
 */
public record Picks(int[] rows, int from, int count, int base) {
    public static Picks all(int count) {
        return new Picks(Rows.identity(count), 0, count, 0);
    }

    /** How many values lie before a wanted one. */
    public int place(int pick) {
        return rows[from + pick] - base;
    }

    /** The values up to and with the last wanted one, which are those that a read uses up. */
    public int span() {
        return place(count - 1) + 1;
    }

    public boolean isDense() {
        return span() == count;
    }

    /** Moves the wanted values to the front of a span that starts at {@code offset}. */
    void keep(int[] values, int offset) {
        if (!isDense()) {
            for (int i = 0; i < count; i++) {
                values[offset + i] = values[offset + place(i)];
            }
        }
    }
}
