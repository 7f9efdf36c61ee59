package dev.pitwall.csv.text;

import java.util.Arrays;

/** A field as one {@code long}: the range of its content in the buffer, without its quotes, and two flags. */
public final class Fields {
    static final long QUOTED = 1L << 63;
    static final long ESCAPED = 1L << 62;

    private static final int END_MASK = (1 << 30) - 1;
    private static final byte DOS_END_OF_FILE = 0x1A;

    private Fields() {}

    static long of(int start, int end) {
        return ((long) end << 32) + start;
    }

    public static int start(long field) {
        return (int) field;
    }

    public static int end(long field) {
        return (int) (field >>> 32) & END_MASK;
    }

    public static boolean isQuoted(long field) {
        return field < 0;
    }

    public static boolean hasEscapes(long field) {
        return (field & ESCAPED) != 0;
    }

    public static boolean isSpace(byte character) {
        return character == ' ' || character == '\t' || character == DOS_END_OF_FILE;
    }

    /** Whether the field holds nothing but spaces, quoted or not. */
    public static boolean isBlank(byte[] data, long field) {
        for (int at = start(field); at < end(field); at++) {
            if (!isSpace(data[at])) {
                return false;
            }
        }
        return true;
    }

    public static boolean holds(byte[] data, long field, byte[] text) {
        return end(field) - start(field) == text.length
                && Arrays.equals(data, start(field), end(field), text, 0, text.length);
    }

    /** The field without the spaces around it. */
    public static long trim(byte[] data, long field) {
        int start = start(field);
        int end = end(field);
        while (start < end && isSpace(data[start])) {
            start++;
        }
        while (start < end && isSpace(data[end - 1])) {
            end--;
        }
        return of(start, end) | (field & (QUOTED | ESCAPED));
    }

    /** Resolves the escapes in a range, in place, and returns its new end. */
    public static int unescape(byte[] data, int start, int end, Dialect dialect) {
        int written = start;
        int at = start;
        while (at < end) {
            if (at + 1 < end && isEscape(data, at, dialect.quote(), dialect.escape())) {
                at++;
            }
            data[written++] = data[at++];
        }
        return written;
    }

    static boolean isEscape(byte[] data, int at, char quote, char escape) {
        return data[at] == escape && (data[at + 1] == quote || data[at + 1] == escape);
    }
}
