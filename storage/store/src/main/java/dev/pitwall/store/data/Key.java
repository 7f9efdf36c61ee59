package dev.pitwall.store.data;

import dev.pitwall.core.value.Hashes;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The name of a row. Keys sort by their unsigned bytes. A caller's keys begin with a byte from 0x01 to 0xFE, since the
 * store keeps its own rows under 0x00. Nobody changes the array.
 */
public final class Key implements Comparable<Key> {
    private static final int HEAD_BYTES = 2 * Long.BYTES;

    public static final Key MIN = of();

    /** Above every key. */
    public static final Key MAX = of(0xFF);

    private final byte[] bytes;
    private final int length;

    // The first bytes, padded with zeros. Most keys have no more, so most comparisons never touch the array.
    private final long high;
    private final long low;

    public Key(byte[] bytes) {
        this.bytes = bytes;
        length = bytes.length;
        high = wordAt(bytes, 0);
        low = wordAt(bytes, Long.BYTES);
    }

    public static Key of(int... unsignedBytes) {
        byte[] bytes = new byte[unsignedBytes.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) unsignedBytes[i];
        }
        return new Key(bytes);
    }

    public static Key min(Key a, Key b) {
        return a.isBefore(b) ? a : b;
    }

    public static Key max(Key a, Key b) {
        return a.isBefore(b) ? b : a;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public boolean isBefore(Key other) {
        return compareTo(other) < 0;
    }

    public Key prefix(int length) {
        return new Key(Arrays.copyOf(bytes, length));
    }

    public Key plus(byte[] suffix) {
        byte[] joined = Arrays.copyOf(bytes, bytes.length + suffix.length);
        System.arraycopy(suffix, 0, joined, bytes.length, suffix.length);
        return new Key(joined);
    }

    /** The least key above this one. */
    public Key successor() {
        return new Key(Arrays.copyOf(bytes, bytes.length + 1));
    }

    /** The least key above all that begin with this one. */
    public Key prefixEnd() {
        for (int last = bytes.length - 1; last >= 0; last--) {
            if (bytes[last] != (byte) 0xFF) {
                byte[] end = Arrays.copyOf(bytes, last + 1);
                end[last]++;
                return new Key(end);
            }
        }
        return MAX;
    }

    @Override
    public int compareTo(Key other) {
        if (high != other.high) {
            return Long.compareUnsigned(high, other.high);
        }
        if (low != other.low) {
            return Long.compareUnsigned(low, other.low);
        }
        return length <= HEAD_BYTES || other.length <= HEAD_BYTES
                ? length - other.length
                : Arrays.compareUnsigned(bytes, HEAD_BYTES, length, other.bytes, HEAD_BYTES, other.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(
                length <= HEAD_BYTES ? Hashes.ofPair(high + length, low) : Hashes.ofBytes(bytes, 0, length));
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }

    private static long wordAt(byte[] bytes, int start) {
        int missing = start + Long.BYTES - bytes.length;
        if (missing >= Long.BYTES) {
            return 0;
        }
        if (bytes.length < Long.BYTES) {
            return Long.reverseBytes(Hashes.firstWord(bytes, 0, bytes.length));
        }
        return missing <= 0
                ? ByteReader.longAt(bytes, start)
                : ByteReader.longAt(bytes, start - missing) << (Byte.SIZE * missing);
    }
}
