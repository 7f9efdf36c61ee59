package dev.pitwall.core.vector;

import org.jspecify.annotations.Nullable;

/** Lists of row numbers, and picking from arrays by them. */
public final class Rows {
    private static final int[] IDENTITY = countTo(Batch.MAX_ROWS);
    private static final int[] ZEROS = new int[Batch.MAX_ROWS];

    private Rows() {}

    /** 0, 1, 2 and so on, at least {@code count} long. Shared, so never written. */
    public static int[] identity(int count) {
        return count <= IDENTITY.length ? IDENTITY : countTo(count);
    }

    /** At least {@code count} zeros. Shared, so never written. */
    public static int[] zeros(int count) {
        return count <= ZEROS.length ? ZEROS : new int[count];
    }

    /** A new array of the numbers from {@code start} up to, but without, {@code end}. */
    public static int[] range(int start, int end) {
        int[] rows = new int[end - start];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = start + i;
        }
        return rows;
    }

    public static int[] gather(int[] values, int[] rows, int count) {
        int[] picked = new int[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[rows[i]];
        }
        return picked;
    }

    public static long[] gather(long[] values, int[] rows, int count) {
        long[] picked = new long[count];
        gather(values, rows, count, picked, 0);
        return picked;
    }

    public static void gather(long[] values, int[] rows, int count, long[] target, int offset) {
        if (rows == IDENTITY) {
            System.arraycopy(values, 0, target, offset, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            target[offset + i] = values[rows[i]];
        }
    }

    /** The picked flags, or null when none of them is set. */
    static boolean @Nullable [] gather(boolean[] flags, int[] rows, int count) {
        boolean[] picked = new boolean[count];
        boolean any = false;
        for (int i = 0; i < count; i++) {
            picked[i] = flags[rows[i]];
            any |= picked[i];
        }
        return any ? picked : null;
    }

    private static int[] countTo(int count) {
        return range(0, count);
    }
}
