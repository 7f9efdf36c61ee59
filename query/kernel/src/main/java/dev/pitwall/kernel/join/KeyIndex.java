package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.hash.KeyTable;
import java.util.Arrays;

/** Numbers the distinct keys of a join's right side from 0. Once built, it is safe for many threads. */
interface KeyIndex {
    int keyCount();

    /** A finder for one thread. */
    Finder newFinder();

    interface Finder {
        /** Sets each row's number to its key's, or to {@link KeyTable#ABSENT}. */
        void find(Batch keys, int[] numbers);
    }

    /** With no keys, every row has the same one. */
    record Keyless() implements KeyIndex {
        @Override
        public int keyCount() {
            return 1;
        }

        @Override
        public Finder newFinder() {
            return (keys, numbers) -> Arrays.fill(numbers, 0, keys.rowCount(), 0);
        }
    }

    record Dense(KeyBitmap bitmap) implements KeyIndex {
        @Override
        public int keyCount() {
            return bitmap.size();
        }

        @Override
        public Finder newFinder() {
            return (keys, numbers) -> bitmap.rank(keys.column(0), numbers);
        }
    }
}
