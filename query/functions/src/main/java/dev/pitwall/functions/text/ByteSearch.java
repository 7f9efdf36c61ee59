package dev.pitwall.functions.text;

import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Hashes;
import java.util.Arrays;

/** Finds bytes within bytes. A match in UTF-8 always starts at a character, so this serves STRING as well. */
final class ByteSearch {
    private static final long LOW_BITS = 0x0101010101010101L;

    private ByteSearch() {}

    /** The index in the value's array of the first match at or after {@code from}, or -1. */
    static int indexOf(ByteSpan value, int from, ByteSpan needle) {
        return indexOf(value.data(), from, value.end(), needle.data(), needle.start(), needle.length());
    }

    /** Tests eight places at a time for the needle's first and last byte, and compares in full only where both are. */
    static int indexOf(byte[] data, int from, int end, byte[] needle, int needleStart, int length) {
        if (length == 0) {
            return from;
        }
        long firsts = (needle[needleStart] & 0xFFL) * LOW_BITS;
        long lasts = (needle[needleStart + length - 1] & 0xFFL) * LOW_BITS;
        int lastStart = end - length;
        // A word may reach past the value's end, but not past the array's.
        int lastWord = Math.min(lastStart, data.length - length - (Long.BYTES - 1));
        int position = from;
        while (position <= lastWord) {
            long differences =
                    (Spans.word(data, position) ^ firsts) | (Spans.word(data, position + length - 1) ^ lasts);
            long candidates = (differences - LOW_BITS) & ~differences & Spans.HIGH_BITS;
            if (candidates == 0) {
                position += Long.BYTES;
                continue;
            }
            position += Long.numberOfTrailingZeros(candidates) >>> 3;
            if (position <= lastStart && matchesAt(data, position, needle, needleStart, length)) {
                return position;
            }
            position++;
        }
        for (; position <= lastStart; position++) {
            if (matchesAt(data, position, needle, needleStart, length)) {
                return position;
            }
        }
        return -1;
    }

    /** Whether the needle is at an index, where there must be room for it. */
    static boolean matchesAt(byte[] data, int index, byte[] needle, int needleStart, int length) {
        if (length <= Long.BYTES) {
            return Hashes.firstWord(data, index, index + length)
                    == Hashes.firstWord(needle, needleStart, needleStart + length);
        }
        return Arrays.equals(data, index, index + length, needle, needleStart, needleStart + length);
    }
}
