package dev.pitwall.parquet.encoding;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import java.util.Arrays;

/** Grows reusable arrays, and accounts for them before they are allocated. Growing keeps the content. */
public final class Buffers implements AutoCloseable {
    /** The bytes, of any value, that follow the content of every byte array from here. */
    public static final int PADDING = 16;

    private static final int MAX_LENGTH = Integer.MAX_VALUE - 64;

    private final Reservation reservation;

    public Buffers(MemoryBudget budget) {
        reservation = new Reservation(budget);
    }

    public byte[] fit(byte[] array, long length) {
        long padded = length + PADDING;
        return padded <= array.length ? array : Arrays.copyOf(array, grow(array.length, padded, Byte.BYTES));
    }

    public boolean[] fit(boolean[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grow(array.length, length, Byte.BYTES));
    }

    public int[] fit(int[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grow(array.length, length, Integer.BYTES));
    }

    public long[] fit(long[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grow(array.length, length, Long.BYTES));
    }

    /** Leaves an eighth to spare, because the next page is about as large as this one. */
    private int grow(int length, long needed, int elementBytes) {
        if (needed > MAX_LENGTH) {
            throw SqlException.unsupported("over 2 GiB in one page, or in " + Batch.MAX_ROWS + " rows of a column,");
        }
        int grown = (int) Math.min(MAX_LENGTH, needed + needed / 8);
        reservation.grow((long) (grown - length) * elementBytes);
        return grown;
    }

    @Override
    public void close() {
        reservation.close();
    }
}
