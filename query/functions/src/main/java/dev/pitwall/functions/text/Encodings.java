package dev.pitwall.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** BYTES as text, and back. */
public final class Encodings {
    private Encodings() {}

    @SqlFunction(value = "TO_HEX", doc = "Two lower-case hex digits for each byte.")
    public static Utf8 toHex(Bytes value) {
        Spans.checkedLength(2L * value.length());
        return Utf8.of(HexFormat.of().formatHex(value.data(), value.start(), value.end()));
    }

    @SqlFunction(value = "FROM_HEX", doc = "Reads hex digits. An odd number of them has a 0 put in front.")
    public static Bytes fromHex(Utf8 text) {
        try {
            return Bytes.of(HexFormat.of().parseHex(text.length() % 2 == 0 ? text.toString() : "0" + text));
        } catch (IllegalArgumentException e) {
            throw new SqlException(ErrorCode.OUT_OF_RANGE, "Invalid hex digits: " + Spans.quote(text), e);
        }
    }

    @SqlFunction(value = "TO_BASE64", doc = "Base64 as in RFC 4648, with padding.")
    public static Utf8 toBase64(Bytes value) {
        Spans.checkedLength(value.length() * 4L / 3);
        byte[] text = Base64.getEncoder().encode(value.toArray());
        return new Utf8(text, 0, text.length);
    }

    @SqlFunction(value = "FROM_BASE64", doc = "Reads base64. Padding is optional, and white space is ignored.")
    public static Bytes fromBase64(Utf8 text) {
        byte[] digits = text.toArray();
        int count = 0;
        for (byte digit : digits) {
            if (!TextCursor.isSpace(digit)) {
                digits[count++] = digit;
            }
        }
        try {
            return Bytes.of(Base64.getDecoder().decode(Arrays.copyOf(digits, count)));
        } catch (IllegalArgumentException e) {
            throw new SqlException(ErrorCode.OUT_OF_RANGE, "Invalid base64: " + Spans.quote(text), e);
        }
    }

    @SqlFunction(
            value = "SAFE_CONVERT_BYTES_TO_STRING",
            fallible = false,
            doc = "Reads UTF-8, with U+FFFD in place of what is not valid.")
    public static Utf8 safeConvert(Bytes value) {
        return Utf8.of(new String(value.data(), value.start(), value.length(), UTF_8));
    }
}
