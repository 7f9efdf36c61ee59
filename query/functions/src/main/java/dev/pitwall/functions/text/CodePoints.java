package dev.pitwall.functions.text;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Characters as numbers, and back. */
public final class CodePoints {
    private CodePoints() {}

    @SqlFunction(value = "ASCII", doc = "The first byte, or 0 if there is none. In a STRING it must be ASCII.")
    public static long ascii(ByteSpan value) {
        int first = first(value);
        if (first > Byte.MAX_VALUE && value instanceof Utf8) {
            throw SqlException.outOfRange("The first character of " + Spans.quote(value) + " is not ASCII")
                    .hint("UNICODE gives the code point of any character.");
        }
        return first;
    }

    @SqlFunction(value = "UNICODE", fallible = false, doc = "The first code point, or 0 if there is none.")
    public static long unicode(Utf8 value) {
        return first(value);
    }

    @SqlFunction(value = "CHR", doc = "The character with this code point.")
    public static Utf8 chr(long codePoint) {
        return Utf8.of(Character.toString(checked(codePoint)));
    }

    @SqlFunction(
            value = "TO_CODE_POINTS",
            fallible = false,
            doc = "The code points of a STRING, or the bytes of BYTES.")
    @SqlType(INT64)
    public static ArrayValue toCodePoints(ByteSpan value) {
        long[] codePoints = Arrays.stream(of(value)).asLongStream().toArray();
        return new ArrayValue(new LongVector(INT64, codePoints, null, codePoints.length), 0, codePoints.length);
    }

    @SqlFunction(value = "CODE_POINTS_TO_STRING", doc = "The text with these code points; NULL if one is NULL.")
    public static @Nullable Utf8 toText(@SqlType(INT64) ArrayValue codePoints) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < codePoints.length(); i++) {
            if (!(codePoints.get(i) instanceof Long codePoint)) {
                return null;
            }
            text.appendCodePoint(checked(codePoint));
        }
        return Utf8.of(text.toString());
    }

    @SqlFunction(value = "CODE_POINTS_TO_BYTES", doc = "The bytes with these values, 0 to 255; NULL if one is NULL.")
    public static @Nullable Bytes toBytes(@SqlType(INT64) ArrayValue values) {
        byte[] bytes = new byte[values.length()];
        for (int i = 0; i < bytes.length; i++) {
            if (!(values.get(i) instanceof Long value)) {
                return null;
            }
            if (value < 0 || value > 0xFF) {
                throw SqlException.outOfRange("A byte must be from 0 to 255, not " + value);
            }
            bytes[i] = value.byteValue();
        }
        return Bytes.of(bytes);
    }

    /** The value's characters: code points for a STRING, and bytes for BYTES. */
    static int[] of(ByteSpan value) {
        return Spans.decode(value).codePoints().toArray();
    }

    private static int first(ByteSpan value) {
        return value.length() == 0 ? 0 : Spans.characterAt(value, value.start());
    }

    private static int checked(long codePoint) {
        if (codePoint < 0
                || codePoint > Character.MAX_CODE_POINT
                || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE)) {
            throw SqlException.outOfRange("Invalid code point: " + codePoint)
                    .because("A character is from 0 to 0xD7FF, or from 0xE000 to 0x10FFFF.");
        }
        return (int) codePoint;
    }
}
