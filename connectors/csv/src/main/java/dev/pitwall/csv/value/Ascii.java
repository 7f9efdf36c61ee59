package dev.pitwall.csv.value;

/** Small questions about ASCII text in a buffer. */
final class Ascii {
    private Ascii() {}

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isLetter(int character) {
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    }

    /** Whether the range spells a lower-case word, in any case. */
    static boolean is(byte[] data, int start, int end, String word) {
        return end - start == word.length() && isPrefix(data, start, end, word);
    }

    /** Whether the range spells the start of a lower-case word, in any case. */
    static boolean isPrefix(byte[] data, int start, int end, String word) {
        if (end - start > word.length()) {
            return false;
        }
        for (int at = start; at < end; at++) {
            if ((isLetter(data[at]) ? data[at] | 0x20 : data[at]) != word.charAt(at - start)) {
                return false;
            }
        }
        return true;
    }
}
