package dev.pitwall.kernel.runtime;

import dev.pitwall.core.vector.Batch;

/** Working arrays that start empty and grow to a batch's size, so that a query of one row allocates for one row. */
public final class Scratch {
    private Scratch() {}

    /** {@code array} if it has room for {@code count}, or else a new one that has. */
    public static int[] ints(int[] array, int count) {
        return array.length >= count ? array : new int[roomFor(count)];
    }

    public static long[] longs(long[] array, int count) {
        return array.length >= count ? array : new long[roomFor(count)];
    }

    public static boolean[] booleans(boolean[] array, int count) {
        return array.length >= count ? array : new boolean[roomFor(count)];
    }

    private static int roomFor(int count) {
        return count < Batch.MAX_ROWS ? Math.min(2 * count, Batch.MAX_ROWS) : count;
    }
}
