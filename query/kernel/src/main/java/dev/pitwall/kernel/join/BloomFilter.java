package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.runtime.Place;

/** A set of hashes that may hold about one in a hundred others too. A hash's bits all lie in one word. */
final class BloomFilter {
    private static final int KEYS_PER_WORD = 4;

    private final long[] words;

    BloomFilter(Iterable<Batch> keys, int keyCount, Place place) {
        place.memory().reserve(bytesFor(keyCount));
        words = new long[(int) (bytesFor(keyCount) / Long.BYTES)];
        RowHashes hasher = new RowHashes();
        keys.forEach(some -> add(some, hasher));
    }

    static long bytesFor(int keyCount) {
        return 2L * Long.BYTES * Integer.highestOneBit(keyCount / KEYS_PER_WORD + 1);
    }

    private void add(Batch keys, RowHashes hasher) {
        for (int start = 0; start < keys.rowCount(); start += Batch.MAX_ROWS) {
            Batch slice = keys.slice(start, Math.min(start + Batch.MAX_ROWS, keys.rowCount()));
            long[] hashes = hasher.hash(slice);
            for (int row = 0; row < slice.rowCount(); row++) {
                words[(int) hashes[row] & (words.length - 1)] |= bitsOf(hashes[row]);
            }
        }
    }

    /** Writes the rows whose hash may be a member, and returns how many they are. */
    int select(long[] hashes, int rowCount, int[] selected) {
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            long missing = bitsOf(hashes[row]) & ~words[(int) hashes[row] & (words.length - 1)];
            selected[count] = row;
            count += Long.numberOfLeadingZeros(missing) >>> 6;
        }
        return count;
    }

    private static long bitsOf(long hash) {
        return (1L << (hash >>> 40)) | (1L << (hash >>> 46)) | (1L << (hash >>> 52)) | (1L << (hash >>> 58));
    }
}
