package dev.pitwall.parquet.schema;

import dev.pitwall.parquet.encoding.Bits;

/**
 * Tells well-formed UTF-8 without decoding it, which for short values is several times faster than the JDK's decoder.
 *
 * <p>It is a state machine with no branch. A state is a place in a word, and each byte's word holds, at that place, the
 * state that follows. State 0 is failure, which no byte leaves.
 */
final class Utf8Check {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private static final int STATE_MASK = 63;

    private static final int COMPLETE = 6;
    private static final int ONE_MORE = 12;
    private static final int TWO_MORE = 18;
    private static final int THREE_MORE = 24;
    // After these, the next byte decides whether the form is overlong, a surrogate, or past U+10FFFF.
    private static final int AFTER_E0 = 30;
    private static final int AFTER_ED = 36;
    private static final int AFTER_F0 = 42;
    private static final int AFTER_F4 = 48;

    private static final long[] STEPS = new long[256];

    static {
        allow(COMPLETE, 0x00, 0x7F, COMPLETE);
        allow(COMPLETE, 0xC2, 0xDF, ONE_MORE);
        allow(COMPLETE, 0xE0, 0xE0, AFTER_E0);
        allow(COMPLETE, 0xE1, 0xEC, TWO_MORE);
        allow(COMPLETE, 0xED, 0xED, AFTER_ED);
        allow(COMPLETE, 0xEE, 0xEF, TWO_MORE);
        allow(COMPLETE, 0xF0, 0xF0, AFTER_F0);
        allow(COMPLETE, 0xF1, 0xF3, THREE_MORE);
        allow(COMPLETE, 0xF4, 0xF4, AFTER_F4);
        allow(ONE_MORE, 0x80, 0xBF, COMPLETE);
        allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
        allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
        allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
        allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
        allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
        allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
    }

    private Utf8Check() {}

    private static void allow(int state, int firstByte, int lastByte, int next) {
        for (int value = firstByte; value <= lastByte; value++) {
            STEPS[value] |= (long) next << state;
        }
    }

    static boolean isWellFormed(byte[] data, int start, int end) {
        int state = COMPLETE;
        for (int i = start; i < end; i++) {
            state = (int) (STEPS[data[i] & 0xFF] >>> state);
        }
        return (state & STATE_MASK) == COMPLETE;
    }

    /** Padding must follow the bytes. */
    static boolean isAscii(byte[] data, int start, int end) {
        int words = (end - start) >>> 3;
        long bits = 0;
        for (int i = 0; i < words; i++) {
            bits |= Bits.longAt(data, start + 8 * i);
        }
        int tail = (end - start) & 7;
        if (tail > 0) {
            bits |= Bits.longAt(data, end - tail) << (Long.SIZE - 8 * tail);
        }
        return (bits & HIGH_BITS) == 0;
    }
}
