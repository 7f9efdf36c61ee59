package dev.pitwall.functions.text;

import dev.pitwall.core.cancel.Checkpoint;
import java.util.Arrays;

/**
 * Finds a piece of a LIKE pattern that has underscores, by the shift-and method: bit {@code i} of the state says that
 * the piece's first {@code i + 1} bytes match up to here, so one step moves 64 attempts on. For one thread.
 */
final class WildcardSearch {
    private final boolean unicode;
    private final int length;

    /** The places that hold an underscore. */
    private final long[] wildcards;

    /** For each byte, the places that accept it. Bytes that the piece lacks share one array. */
    private final long[][] accepting = new long[256][];

    private final long[] state;

    WildcardSearch(byte[] bytes, boolean[] isWildcard, boolean unicode) {
        this.unicode = unicode;
        length = isWildcard.length;
        state = new long[Math.ceilDiv(length, Long.SIZE)];
        wildcards = new long[state.length];
        for (int i = 0; i < length; i++) {
            wildcards[i / Long.SIZE] |= isWildcard[i] ? 1L << i : 0;
        }
        Arrays.fill(accepting, wildcards);
        for (int i = 0; i < length; i++) {
            int unit = Byte.toUnsignedInt(bytes[i]);
            if (!isWildcard[i]) {
                accepting[unit] = accepting[unit] == wildcards ? wildcards.clone() : accepting[unit];
                accepting[unit][i / Long.SIZE] |= 1L << i;
            }
        }
    }

    /** Where the earliest match ends, or -1. */
    int find(byte[] data, int from, int end) {
        Arrays.fill(state, 0);
        int liveWords = 0;
        long work = 0;
        for (int index = from; index < end; index++) {
            long[] accepted = accepting[Byte.toUnsignedInt(data[index])];
            // An underscore takes the first byte of a character, and stays put during the others.
            long staying = continuesAt(data, index) ? -1 : 0;
            long carry = 1;
            liveWords = Math.min(liveWords + 1, state.length);
            for (int word = 0; word < liveWords; word++) {
                long before = state[word];
                long held = wildcards[word] & staying;
                state[word] = (((before << 1) | carry) & accepted[word] & ~held) | (before & held);
                carry = before >>> (Long.SIZE - 1);
            }
            if ((state[state.length - 1] & (1L << (length - 1))) != 0
                    && (index + 1 == end || !continuesAt(data, index + 1))) {
                return index + 1;
            }
            work = Checkpoint.pace(work + liveWords);
            while (liveWords > 0 && state[liveWords - 1] == 0) {
                liveWords--;
            }
        }
        return -1;
    }

    private boolean continuesAt(byte[] data, int index) {
        return unicode && Spans.isContinuation(data[index]);
    }
}
