package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.hash.KeyTable;
import dev.pitwall.kernel.runtime.Place;
import org.jspecify.annotations.Nullable;

/** A set of integers as one bit for each in their range. A member's rank is a perfect hash that keeps the order. */
final class KeyBitmap {
    private static final long MAX_BITS_PER_KEY = 4096;
    /** A bitmap of up to this many bits is quick however sparse; a larger one must be dense to beat hashing. */
    private static final long SMALL_BITS = 1L << 26;

    private static final long LARGE_BITS_PER_KEY = 128;

    private final long min;
    /** A key outside the range is sent to this bit, which is clear. */
    private final long outside;

    private final long[] words;
    private final int[] ranks;
    private final int size;

    private KeyBitmap(Iterable<Batch> keys, long min, long bitCount) {
        this.min = min;
        this.outside = bitCount;
        words = new long[(int) (bitCount >>> 6) + 1];
        ranks = new int[words.length];
        keys.forEach(some -> add(some.column(0).flatten()));
        int members = 0;
        for (int i = 0; i < words.length; i++) {
            ranks[i] = members;
            members += Long.bitCount(words[i]);
        }
        size = members;
    }

    private void add(FlatVector keys) {
        long[] values = ((LongVector) keys).values();
        for (int row = 0; row < keys.size(); row++) {
            if (!keys.isNull(row)) {
                long bit = values[row] - min;
                words[(int) (bit >>> 6)] |= 1L << bit;
            }
        }
    }

    /** The bitmap of the integers in some batches of one column, if they lie close enough together. */
    static @Nullable KeyBitmap of(Iterable<Batch> keys, long keyCount, KeyRange range, long maxBytes, Place place) {
        return isDense(range, keyCount)
                        && bytesFor(range) <= maxBytes
                        && place.memory().tryReserve(bytesFor(range))
                ? new KeyBitmap(keys, range.min(), range.max() - range.min() + 1)
                : null;
    }

    static boolean isSmallerThanHashing(KeyRange range, long keyCount) {
        return isDense(range, keyCount) && bytesFor(range) <= HashedIndex.BYTES_PER_ROW * keyCount;
    }

    static long bytesFor(KeyRange range) {
        return ((range.max() - range.min()) / Long.SIZE + 1) * (Long.BYTES + Integer.BYTES);
    }

    private static boolean isDense(KeyRange range, long keyCount) {
        long span = range.max() - range.min();
        long maxBits = Math.min(MAX_BITS_PER_KEY * keyCount, Math.max(SMALL_BITS, LARGE_BITS_PER_KEY * keyCount));
        return span >= 0 && span < Math.min(maxBits, 1L << 36);
    }

    int size() {
        return size;
    }

    /** Writes the rows whose value is a member, whether or not they are NULL, and returns how many they are. */
    int select(Vector keys, int[] selected) {
        long[] values = ((LongVector) keys.base()).values();
        int[] ids = keys.ids();
        int count = 0;
        for (int row = 0; row < keys.size(); row++) {
            long bit = bitOf(values[ids[row]]);
            selected[count] = row;
            count += (int) (words[(int) (bit >>> 6)] >>> bit) & 1;
        }
        return count;
    }

    /** Sets each row's number to its value's rank among the members, or to {@link KeyTable#ABSENT}. */
    void rank(Vector keys, int[] numbers) {
        long[] values = ((LongVector) keys.base()).values();
        int[] ids = keys.ids();
        for (int row = 0; row < keys.size(); row++) {
            long bit = bitOf(values[ids[row]]);
            int index = (int) (bit >>> 6);
            long word = words[index];
            int isMember = (int) (word >>> bit) & 1;
            numbers[row] = (ranks[index] + Long.bitCount(word & ~(-1L << bit))) | (isMember - 1);
        }
        if (keys.base().nulls() != null) {
            for (int row = 0; row < keys.size(); row++) {
                numbers[row] = keys.isNull(row) ? KeyTable.ABSENT : numbers[row];
            }
        }
    }

    private long bitOf(long value) {
        long bit = value - min;
        return Long.compareUnsigned(bit, outside) < 0 ? bit : outside;
    }
}
