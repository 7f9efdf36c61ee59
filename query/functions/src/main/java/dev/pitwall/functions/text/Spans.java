package dev.pitwall.functions.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.value.Utf8;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** What functions on STRING and BYTES share. A character is a code point in a STRING, and a byte in BYTES. */
public final class Spans {
    /** The longest value that a function builds from others. */
    public static final int MAX_RESULT_BYTES = 128 << 20;

    static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int QUOTED_CHARACTERS = 100;

    private Spans() {}

    /** A value of the same type as {@code model}. */
    public static ByteSpan like(ByteSpan model, byte[] data, int start, int end) {
        return model instanceof Utf8 ? new Utf8(data, start, end) : new Bytes(data, start, end);
    }

    public static ByteSpan like(ByteSpan model, byte[] data) {
        return like(model, data, 0, data.length);
    }

    /** The value between two indexes of its array. */
    static ByteSpan slice(ByteSpan value, int start, int end) {
        return like(value, value.data(), start, end);
    }

    /** The value in quotes for a message, cut short if it is long. */
    public static String quote(ByteSpan value) {
        int end = forward(value, value.start(), QUOTED_CHARACTERS);
        String closing = end < value.end() ? "...\"" : "\"";
        if (value instanceof Utf8) {
            return "\"" + slice(value, value.start(), end) + closing;
        }
        return "b\"" + HexFormat.of().withPrefix("\\x").formatHex(value.data(), value.start(), end) + closing;
    }

    /** The length of a result, once it is known not to be too long. */
    public static int checkedLength(long length) {
        if (length > MAX_RESULT_BYTES) {
            throw SqlException.outOfRange(
                    "The result is longer than the limit of " + (MAX_RESULT_BYTES >> 20) + " MiB");
        }
        return (int) length;
    }

    /** How many characters lie between two indexes. */
    static int count(ByteSpan value, int start, int end) {
        return value instanceof Utf8 ? countCodePoints(value.data(), start, end) : end - start;
    }

    /** The index that is {@code count} characters after {@code from}, or the value's end. */
    static int forward(ByteSpan value, int from, long count) {
        if (count >= value.end() - from) {
            return value.end();
        }
        return value instanceof Utf8
                ? skipCodePoints(value.data(), from, value.end(), (int) count)
                : from + (int) count;
    }

    /** The index that is {@code count} characters before {@code from}, or the value's start. */
    static int backward(ByteSpan value, int from, long count) {
        if (count >= from - value.start()) {
            return value.start();
        }
        return value instanceof Utf8
                ? unskipCodePoints(value.data(), value.start(), from, (int) count)
                : from - (int) count;
    }

    /** The character that starts at an index. */
    static int characterAt(ByteSpan value, int index) {
        byte[] data = value.data();
        if (data[index] >= 0 || !(value instanceof Utf8)) {
            return data[index] & 0xFF;
        }
        int length = Integer.numberOfLeadingZeros(~data[index] << 24);
        int codePoint = data[index] & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = (codePoint << 6) | (data[index + i] & 0x3F);
        }
        return codePoint;
    }

    static boolean isAscii(byte[] data, int start, int end) {
        long bits = 0;
        int position = start;
        for (; position <= end - Long.BYTES; position += Long.BYTES) {
            bits |= word(data, position);
        }
        return ((bits | Hashes.firstWord(data, position, end)) & HIGH_BITS) == 0;
    }

    /** The value as a Java string. In that of BYTES, each character is one byte. */
    static String decode(ByteSpan value) {
        return new String(value.data(), value.start(), value.length(), value instanceof Utf8 ? UTF_8 : ISO_8859_1);
    }

    /** The reverse of {@link #decode}. */
    static ByteSpan encode(ByteSpan model, String text) {
        return like(model, text.getBytes(model instanceof Utf8 ? UTF_8 : ISO_8859_1));
    }

    static long word(byte[] data, int index) {
        return (long) LONGS.get(data, index);
    }

    static boolean isContinuation(byte unit) {
        return unit < (byte) 0xC0;
    }

    private static int countCodePoints(byte[] data, int start, int end) {
        int count = end - start;
        int position = start;
        for (; position <= end - Long.BYTES; position += Long.BYTES) {
            count -= continuations(word(data, position));
        }
        return count - continuations(Hashes.firstWord(data, position, end));
    }

    private static int continuations(long word) {
        return Long.bitCount(word & ~(word << 1) & HIGH_BITS);
    }

    private static int skipCodePoints(byte[] data, int from, int end, int count) {
        if (isAscii(data, from, from + count)) {
            return from + count;
        }
        int position = from;
        for (int i = 0; i < count && position < end; i++) {
            do {
                position++;
            } while (position < end && isContinuation(data[position]));
        }
        return position;
    }

    private static int unskipCodePoints(byte[] data, int start, int from, int count) {
        int position = from;
        for (int i = 0; i < count && position > start; i++) {
            do {
                position--;
            } while (position > start && isContinuation(data[position]));
        }
        return position;
    }
}
