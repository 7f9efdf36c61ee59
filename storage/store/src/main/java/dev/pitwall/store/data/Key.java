package dev.pitwall.store.data;

import dev.pitwall.core.value.Hashes;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The name of a row. Keys sort by their unsigned bytes. A caller's keys begin with a byte from 0x01 to 0xFE, since the
 * store keeps its own rows under 0x00. Nobody changes the array.
 */
public record Key(byte[] bytes) implements Comparable<Key> {
    public static final Key MIN = of();

    /** Above every key. */
    public static final Key MAX = of(0xFF);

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

    public int length() {
        return bytes.length;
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

    /** Keys are short, so it compares words in place, rather than pay for the JDK's search for a mismatch. */
    @Override
    public int compareTo(Key other) {
        int shared = Math.min(bytes.length, other.bytes.length);
        if (shared < Long.BYTES) {
            return Arrays.compareUnsigned(bytes, other.bytes);
        }
        for (int next = 0; next < shared; next += Long.BYTES) {
            int place = Math.min(next, shared - Long.BYTES); // The last word may overlap the one before.
            long own = ByteReader.longAt(bytes, place);
            long theirs = ByteReader.longAt(other.bytes, place);
            if (own != theirs) {
                return Long.compareUnsigned(own, theirs);
            }
        }
        return bytes.length - other.bytes.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Hashes.ofBytes(bytes, 0, bytes.length));
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }
}
