package dev.pitwall.functions.cast;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.Spans;
import dev.pitwall.functions.text.TextCursor;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.UUID;

/** Casts to and from STRING and BYTES, but for those of dates and times. */
public final class TextCasts {
    private static final int UUID_BYTES = 16;

    private TextCasts() {}

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 boolToString(boolean value) {
        return Utf8.of(Boolean.toString(value));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 int64ToString(long value) {
        return Utf8.of(Long.toString(value));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 float32ToString(float value) {
        return Utf8.of(NumberText.of(value));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 float64ToString(double value) {
        return Utf8.of(NumberText.of(value));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 decimalToString(BigDecimal value) {
        return Utf8.of(Decimals.toText(value));
    }

    @SqlFunction("$CAST")
    public static Utf8 bytesToString(Bytes value) {
        if (!isUtf8(value)) {
            throw SqlException.outOfRange("BYTES are not valid UTF-8: " + Spans.quote(value));
        }
        return new Utf8(value.data(), value.start(), value.end());
    }

    public static boolean isUtf8(Bytes value) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(value.data(), value.start(), value.length()));
            return true;
        } catch (CharacterCodingException _) {
            return false;
        }
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 uuidToString(UUID value) {
        return Utf8.of(value.toString());
    }

    @SqlFunction("$CAST")
    public static boolean stringToBool(Utf8 text) {
        TextCursor cursor = new TextCursor(text, BOOL);
        boolean value = cursor.skipWord("true");
        cursor.require((value || cursor.skipWord("false")) && cursor.atEnd());
        return value;
    }

    @SqlFunction("$CAST")
    public static long stringToInt64(Utf8 text) {
        return NumberText.parseLong(text);
    }

    @SqlFunction("$CAST")
    public static float stringToFloat32(Utf8 text) {
        return Float.parseFloat(NumberText.checkedFloat(text, FLOAT32));
    }

    @SqlFunction("$CAST")
    public static double stringToFloat64(Utf8 text) {
        return Double.parseDouble(NumberText.checkedFloat(text, FLOAT64));
    }

    @SqlFunction("$CAST")
    public static BigDecimal stringToDecimal(Utf8 text, CallContext context) {
        return NumberText.parseDecimal(text, context.resultType());
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Bytes stringToBytes(Utf8 text) {
        return new Bytes(text.data(), text.start(), text.end());
    }

    /** 32 hex digits, perhaps in braces, with a hyphen allowed between any two groups of four. */
    @SqlFunction("$CAST")
    public static UUID stringToUuid(Utf8 text) {
        TextCursor cursor = new TextCursor(text, ScalarType.UUID);
        boolean braced = cursor.skip('{');
        long[] halves = new long[2];
        for (int i = 0; i < 2 * UUID_BYTES; i++) {
            if (i > 0 && i % 4 == 0) {
                cursor.skip('-');
            }
            halves[i / UUID_BYTES] = (halves[i / UUID_BYTES] << 4) | cursor.digit(16);
        }
        cursor.require((!braced || cursor.skip('}')) && cursor.atEnd());
        return new UUID(halves[0], halves[1]);
    }

    @SqlFunction("$CAST")
    public static UUID bytesToUuid(Bytes value) {
        if (value.length() != UUID_BYTES) {
            throw SqlException.outOfRange("A UUID has 16 bytes, not " + value.length() + ": " + Spans.quote(value));
        }
        ByteBuffer buffer = ByteBuffer.wrap(value.data(), value.start(), UUID_BYTES);
        return new UUID(buffer.getLong(), buffer.getLong());
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Bytes uuidToBytes(UUID value) {
        return Bytes.of(ByteBuffer.allocate(UUID_BYTES)
                .putLong(value.getMostSignificantBits())
                .putLong(value.getLeastSignificantBits())
                .array());
    }
}
