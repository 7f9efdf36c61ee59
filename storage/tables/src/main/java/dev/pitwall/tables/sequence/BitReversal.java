package dev.pitwall.tables.sequence;

import dev.pitwall.schema.model.SequenceSchema;

/** The values of a sequence's counters. */
final class BitReversal {
    static final long NO_COUNTER = -1;
    private static final int BITS = Long.SIZE - 1;

    private BitReversal() {}

    /** The 63 bits in reverse, which keeps it positive. It is its own inverse. */
    static long reverse(long counter) {
        return Long.reverse(counter) >>> 1;
    }

    /**
     * The least counter, from a positive one on, whose value is outside the range, or {@link #NO_COUNTER}. It does not try
     * them in turn, since the range may hold almost every value.
     */
    static long firstOutside(SequenceSchema.Range skipped, long from) {
        long value = reverse(from);
        if (value < skipped.min() || value > skipped.max()) {
            return from;
        }
        // A value beneath the range is like its minimum down to some bit, where it has a 0 for a 1. Likewise one above
        // it.
        // Those leading bits are the trailing bits of its counter.
        long least = NO_COUNTER;
        for (int bit = 0; bit < BITS; bit++) {
            long place = 1L << bit;
            if (skipped.min() > 0 && (skipped.min() & place) != 0) {
                least = lesser(least, firstEndingAs(reverse(skipped.min() ^ place), BITS - bit, from));
            }
            if ((skipped.max() & place) == 0) {
                least = lesser(least, firstEndingAs(reverse(skipped.max() ^ place), BITS - bit, from));
            }
        }
        return least;
    }

    /** The least number from {@code from} on whose last bits are the model's. */
    private static long firstEndingAs(long model, int bits, long from) {
        long counter = from + ((model - from) & (-1L >>> (Long.SIZE - bits)));
        return counter < 0 ? NO_COUNTER : counter;
    }

    private static long lesser(long a, long b) {
        return Long.compareUnsigned(a, b) < 0 ? a : b;
    }
}
