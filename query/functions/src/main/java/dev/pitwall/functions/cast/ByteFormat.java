package dev.pitwall.functions.cast;

import com.google.common.io.BaseEncoding;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.Base32;
import dev.pitwall.functions.text.Encodings;
import dev.pitwall.functions.text.Spans;
import dev.pitwall.functions.text.TextCursor;
import java.util.Arrays;
import java.util.Locale;

/** The FORMAT of a CAST between BYTES and STRING. */
public enum ByteFormat {
    BASE2,
    BASE8,
    BASE16,
    HEX,
    BASE32,
    BASE64,
    BASE64M,
    ASCII,
    UTF8;

    private static final int MIME_LINE = 76;

    public static ByteFormat prepare(Utf8 name) {
        String key = name.toString().toUpperCase(Locale.ROOT);
        for (ByteFormat format : values()) {
            if (format.name().equals(key) || (format == UTF8 && key.equals("UTF-8"))) {
                return format;
            }
        }
        throw SqlException.outOfRange("Invalid format for BYTES: " + Spans.quote(name))
                .hint("Use one of " + Arrays.toString(values()) + ".");
    }

    @SqlFunction("$CAST_FORMAT_STRING")
    public static Utf8 encode(Bytes value, ByteFormat format) {
        return switch (format) {
            case BASE2 -> toDigits(value, 1);
            case BASE8 -> toDigits(value, 3);
            case BASE16, HEX -> Encodings.toHex(value);
            case BASE32 -> Base32.encode(value);
            case BASE64 -> Encodings.toBase64(value);
            case BASE64M -> {
                Spans.checkedLength(value.length() * 4L / 3 * (MIME_LINE + 1) / MIME_LINE);
                yield Utf8.of(
                        BaseEncoding.base64().withSeparator("\n", MIME_LINE).encode(value.toArray()));
            }
            case ASCII -> TextCasts.bytesToString(checkedAscii(value));
            case UTF8 -> TextCasts.bytesToString(value);
        };
    }

    @SqlFunction("$CAST_FORMAT_BYTES")
    public static Bytes decode(Utf8 text, ByteFormat format) {
        return switch (format) {
            case BASE2 -> fromDigits(text, 1);
            case BASE8 -> fromDigits(text, 3);
            case BASE16, HEX -> Encodings.fromHex(text);
            case BASE32 -> Base32.decode(text);
            case BASE64, BASE64M -> Encodings.fromBase64(text);
            case ASCII -> checkedAscii(TextCasts.stringToBytes(text));
            case UTF8 -> TextCasts.stringToBytes(text);
        };
    }

    private static Bytes checkedAscii(Bytes value) {
        for (int i = value.start(); i < value.end(); i++) {
            if (value.data()[i] < 0) {
                throw SqlException.outOfRange("Not ASCII: " + Spans.quote(value));
            }
        }
        return value;
    }

    /** The bytes as one number, so any zero bits that fill a digit come first. */
    private static Utf8 toDigits(Bytes value, int digitBits) {
        byte[] digits = new byte[Spans.checkedLength(Math.ceilDiv(8L * value.length(), digitBits))];
        int next = value.end();
        int pending = 0;
        int pendingBits = 0;
        for (int i = digits.length - 1; i >= 0; i--) {
            if (pendingBits < digitBits && next > value.start()) {
                pending |= (value.data()[--next] & 0xFF) << pendingBits;
                pendingBits += 8;
            }
            digits[i] = (byte) ('0' + (pending & ((1 << digitBits) - 1)));
            pending >>= digitBits;
            pendingBits -= digitBits;
        }
        return new Utf8(digits, 0, digits.length);
    }

    /** Leading zero bits that only fill the first digit make no byte of their own. */
    private static Bytes fromDigits(Utf8 text, int digitBits) {
        long bits = (long) digitBits * text.length();
        byte[] bytes = new byte[(int) Math.ceilDiv(bits, 8)];
        TextCursor cursor = new TextCursor(text, ScalarType.BYTES);
        int pending = 0;
        int pendingBits = Math.floorMod(-bits, 8);
        for (int count = 0; !cursor.atEnd(); ) {
            pending = (pending << digitBits) | cursor.digit(1 << digitBits);
            pendingBits += digitBits;
            if (pendingBits >= 8) {
                pendingBits -= 8;
                bytes[count++] = (byte) (pending >> pendingBits);
            }
        }
        boolean filler = bits % 8 != 0 && bits % 8 < digitBits && bytes[0] == 0;
        return new Bytes(bytes, filler ? 1 : 0, bytes.length);
    }
}
