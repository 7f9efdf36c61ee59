package dev.pitwall.csv.value;

import dev.pitwall.csv.text.Words;
import java.util.List;

/** A position in a field, for the spellings that have no fixed shape. */
final class Cursor {
    static final int ABSENT = -1;

    private static final int MAX_DIGITS = 9;
    private static final int MIN_ABBREVIATION = 3;

    private byte[] data = {};
    private int at;
    private int end;
    private int digits;

    void reset(byte[] buffer, int start, int limit) {
        data = buffer;
        at = start;
        end = limit;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    boolean atEnd() {
        return at == end;
    }

    boolean take(char expected) {
        boolean found = at < end && data[at] == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Takes one of the characters and returns it, or returns {@link #ABSENT}. */
    int takeAnyOf(String characters) {
        return at < end && characters.indexOf(data[at]) >= 0 ? data[at++] : ABSENT;
    }

    /** Takes a lower-case word, in any case. */
    boolean take(String word) {
        boolean found = at + word.length() <= end && Ascii.is(data, at, at + word.length(), word);
        at += found ? word.length() : 0;
        return found;
    }

    /** Also takes the narrow no-break space that newer locale data puts before AM and PM. */
    boolean takeSpaces() {
        int start = at;
        while (at < end) {
            if (data[at] == ' ') {
                at++;
            } else if (at + 3 <= end && (Words.at(data, at) & 0xFFFFFF) == 0xAF80E2) {
                at += 3;
            } else {
                break;
            }
        }
        return at > start;
    }

    /** Takes up to nine digits and returns their value, or {@link #ABSENT}. */
    int takeNumber() {
        int value = 0;
        for (digits = 0; digits < MAX_DIGITS && at < end && Ascii.isDigit(data[at]); digits++) {
            value = value * 10 + data[at++] - '0';
        }
        return digits == 0 ? ABSENT : value;
    }

    /** How many digits the last number had. */
    int digits() {
        return digits;
    }

    /** Takes one of the names, perhaps abbreviated, and returns its place from 1, or {@link #ABSENT}. */
    int takeName(List<String> names) {
        int wordEnd = at;
        while (wordEnd < end && Ascii.isLetter(data[wordEnd])) {
            wordEnd++;
        }
        for (int i = 0; wordEnd - at >= MIN_ABBREVIATION && i < names.size(); i++) {
            if (Ascii.isPrefix(data, at, wordEnd, names.get(i))) {
                at = wordEnd;
                take('.');
                return i + 1;
            }
        }
        return ABSENT;
    }
}
