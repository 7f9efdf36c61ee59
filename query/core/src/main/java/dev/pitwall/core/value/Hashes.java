package dev.pitwall.core.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** 64-bit hashes that depend on nothing but the value, so that every process computes the same. */
public final class Hashes {
    public static final long OF_NULL = 0x6A09E667F3BCC909L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final long SCRAMBLER = 0xD6E8FEB86659FD93L;

    private Hashes() {}

    /** One-to-one: equal hashes mean equal values, which lets a hash table skip comparing such keys. */
    public static long ofLong(long value) {
        long hash = (value ^ (value >>> 32)) * SCRAMBLER;
        hash = (hash ^ (hash >>> 32)) * SCRAMBLER;
        return hash ^ (hash >>> 32);
    }

    public static long ofPair(long high, long low) {
        return ofLong(ofLong(high) + low);
    }

    public static long combine(long first, long second) {
        return Long.rotateLeft(first, 23) * GOLDEN_RATIO + second;
    }

    public static long ofBytes(byte[] data, int start, int end) {
        long hash = (end - start) * GOLDEN_RATIO;
        int position = start;
        for (; end - position > Long.BYTES; position += Long.BYTES) {
            hash = ofLong(hash ^ (long) LONGS.get(data, position));
        }
        return ofLong(hash ^ firstWord(data, position, end));
    }

    /** Up to eight bytes from {@code start}, the first in the lowest bits, padded with zeros. */
    public static long firstWord(byte[] data, int start, int end) {
        int length = end - start;
        if (length > 0 && start <= data.length - Long.BYTES) {
            return (long) LONGS.get(data, start) & (-1L >>> (Long.SIZE - Byte.SIZE * Math.min(length, Long.BYTES)));
        }
        long word = 0;
        for (int i = length - 1; i >= 0; i--) {
            word = (word << Byte.SIZE) | (data[start + i] & 0xFF);
        }
        return word;
    }
}
