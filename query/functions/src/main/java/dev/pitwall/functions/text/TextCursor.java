package dev.pitwall.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Utf8;

/** Reads the text form of a value from left to right. Whatever does not fit raises one error that quotes the text. */
public final class TextCursor {
    private static final int NANO_DIGITS = 9;

    private final Utf8 text;
    private final Type type;
    private final byte[] data;
    private int position;
    private int end;

    public TextCursor(Utf8 text, Type type) {
        this.text = text;
        this.type = type;
        this.data = text.data();
        this.position = text.start();
        this.end = text.end();
    }

    /** A cursor on the text without the ASCII white space around it. */
    public static TextCursor trimmed(Utf8 text, Type type) {
        TextCursor cursor = new TextCursor(text, type);
        cursor.skipSpaces();
        while (cursor.end > cursor.position && isSpace(cursor.data[cursor.end - 1])) {
            cursor.end--;
        }
        return cursor;
    }

    public static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    public boolean atEnd() {
        return position == end;
    }

    /** The next byte, or -1 at the end. */
    public int peek() {
        return position < end ? data[position] & 0xFF : -1;
    }

    public boolean at(char expected) {
        return peek() == expected;
    }

    public boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    /** Moves past the byte if it comes next. */
    public boolean skip(char expected) {
        boolean found = at(expected);
        position += found ? 1 : 0;
        return found;
    }

    /** Moves past an ASCII word, in either case, if it comes next. */
    public boolean skipWord(String word) {
        if (end - position < word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (Character.toLowerCase(data[position + i] & 0xFF) != Character.toLowerCase(word.charAt(i))) {
                return false;
            }
        }
        position += word.length();
        return true;
    }

    public void skipSpaces() {
        while (isSpace(peek())) {
            position++;
        }
    }

    public void expect(char expected) {
        require(skip(expected));
    }

    public void expectEnd() {
        require(atEnd());
    }

    /** Reads an optional sign, as 1 or -1. */
    public int sign() {
        return !skip('+') && skip('-') ? -1 : 1;
    }

    public int digit(int radix) {
        int digit = Character.digit(peek(), radix);
        require(digit >= 0);
        position++;
        return digit;
    }

    /** Reads a number of at least {@code fewest} digits, and stops after {@code most}, which is 18 at the most. */
    public long number(int fewest, int most) {
        long value = 0;
        int count = 0;
        for (; count < most && atDigit(); count++) {
            value = value * 10 + (data[position++] - '0');
        }
        require(count >= fewest);
        return value;
    }

    /** Reads a number of up to {@code digits} digits that must lie in the given range. */
    public int field(int digits, int least, int greatest) {
        long value = number(1, digits);
        require(value >= least && value <= greatest);
        return (int) value;
    }

    /** Reads the one to nine digits after a decimal point, as nanoseconds. */
    public long fraction() {
        return fraction(NANO_DIGITS);
    }

    /** The same for up to {@code most} digits, of which any past the ninth are dropped. */
    public long fraction(int most) {
        int start = position;
        long nanos = number(1, Math.min(most, NANO_DIGITS)) * Decimals.powerOfTen(NANO_DIGITS - (position - start));
        while (position - start < most && atDigit()) {
            position++;
        }
        return nanos;
    }

    /** Reads up to the next white space. */
    public String word() {
        int start = position;
        while (!atEnd() && !isSpace(peek())) {
            position++;
        }
        return new String(data, start, position - start, UTF_8);
    }

    /** What has not been read yet. */
    public String rest() {
        return new String(data, position, end - position, UTF_8);
    }

    public void require(boolean condition) {
        if (!condition) {
            throw invalid();
        }
    }

    public SqlException invalid() {
        return SqlException.outOfRange("Invalid " + type + " value: " + Spans.quote(text));
    }
}
