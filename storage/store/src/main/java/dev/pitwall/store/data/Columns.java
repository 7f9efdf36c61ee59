package dev.pitwall.store.data;

/**
 * A set of a row's columns as the bits of a {@code long}, which is what a lock covers. Columns whose numbers differ by a
 * multiple of 62 share a bit, which can cause a needless wait but never a missed conflict.
 */
public final class Columns {
    public static final long NONE = 0;

    /** Whether the row is there at all. Every read depends on it, and only a put or a delete writes it. */
    public static final long EXISTENCE = 1;

    /** Every column, and existence. */
    public static final long ALL = Long.MAX_VALUE;

    /** No column, but the turn to write the row, which keeps its versions in the order of their timestamps. */
    public static final long TURN = Long.MIN_VALUE;

    private static final int DISTINCT_COLUMNS = 62;

    private Columns() {}

    public static long of(int column) {
        return 2L << (column % DISTINCT_COLUMNS);
    }
}
