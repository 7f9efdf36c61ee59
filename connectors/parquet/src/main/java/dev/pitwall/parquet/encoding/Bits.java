package dev.pitwall.parquet.encoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian words, and integers packed from the lowest bit up. */
public final class Bits {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bits() {}

    public static int intAt(byte[] data, int position) {
        return (int) INTS.get(data, position);
    }

    public static long longAt(byte[] data, int position) {
        return (long) LONGS.get(data, position);
    }

    /** The bits needed for the numbers from 0 to {@code max}. */
    public static int widthOf(int max) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(max);
    }

    /** At least 57 bits, from a place counted in bits. */
    static long wordAt(byte[] data, long bit) {
        return longAt(data, (int) (bit >>> 3)) >>> (bit & 7);
    }

    /** Unpacks {@code count} values of up to 32 bits, from value {@code first} of those that lie at {@code start}. */
    static void unpack(byte[] data, int start, int first, int width, int[] target, int offset, int count) {
        // Eight values fill a whole number of bytes, so between the ragged ends every shift is the same.
        int head = Math.min(count, -first & 7);
        int groups = width <= 16 ? (count - head) >>> 3 : 0;
        int done = head + 8 * groups;
        unpackEach(data, 8L * start + (long) first * width, width, target, offset, head);
        int position = start + ((first + head) >>> 3) * width;
        if (width <= 8) {
            unpackNarrow(data, position, width, target, offset + head, groups);
        } else {
            unpackMedium(data, position, width, target, offset + head, groups);
        }
        unpackEach(data, 8L * start + (long) (first + done) * width, width, target, offset + done, count - done);
    }

    private static void unpackEach(byte[] data, long firstBit, int width, int[] target, int offset, int count) {
        int mask = (int) ((1L << width) - 1);
        long bit = firstBit;
        for (int i = offset; i < offset + count; i++) {
            target[i] = (int) wordAt(data, bit) & mask;
            bit += width;
        }
    }

    private static void unpackNarrow(byte[] data, int start, int width, int[] target, int offset, int groups) {
        int mask = (1 << width) - 1;
        int position = start;
        for (int i = offset; i < offset + 8 * groups; i += 8) {
            long word = longAt(data, position);
            unpackFour(word, width, mask, target, i);
            unpackFour(word >>> (4 * width), width, mask, target, i + 4);
            position += width;
        }
    }

    private static void unpackMedium(byte[] data, int start, int width, int[] target, int offset, int groups) {
        int mask = (1 << width) - 1;
        int position = start;
        for (int i = offset; i < offset + 8 * groups; i += 8) {
            unpackFour(longAt(data, position), width, mask, target, i);
            unpackFour(longAt(data, position + (width >>> 1)) >>> (4 * (width & 1)), width, mask, target, i + 4);
            position += width;
        }
    }

    private static void unpackFour(long word, int width, int mask, int[] target, int offset) {
        target[offset] = (int) word & mask;
        target[offset + 1] = (int) (word >>> width) & mask;
        target[offset + 2] = (int) (word >>> (2 * width)) & mask;
        target[offset + 3] = (int) (word >>> (3 * width)) & mask;
    }
}
