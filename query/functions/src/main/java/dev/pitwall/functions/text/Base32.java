package dev.pitwall.functions.text;

import com.google.common.io.BaseEncoding;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;

/** Base32 as in RFC 4648. */
public final class Base32 {
    private Base32() {}

    @SqlFunction(value = "TO_BASE32", doc = "Base32 as in RFC 4648, with padding.")
    public static Utf8 encode(Bytes value) {
        Spans.checkedLength(value.length() * 8L / 5);
        return Utf8.of(BaseEncoding.base32().encode(value.data(), value.start(), value.length()));
    }

    @SqlFunction(value = "FROM_BASE32", doc = "Reads base32 in either case. Padding is optional.")
    public static Bytes decode(Utf8 text) {
        try {
            return Bytes.of(BaseEncoding.base32().ignoreCase().decode(text.toString()));
        } catch (IllegalArgumentException e) {
            throw new SqlException(ErrorCode.OUT_OF_RANGE, "Invalid base32: " + Spans.quote(text), e);
        }
    }
}
