package dev.pitwall.functions.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.cast.UtcCasts;
import dev.pitwall.functions.text.Spans;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Any value as {@code %t} writes it, for people, and as {@code %T} does, for SQL to read back. */
final class ValueText {
    private ValueText() {}

    static String readable(@Nullable Object value, Type type) {
        return switch (value) {
            case null -> "NULL";
            case ArrayValue _, StructValue _ -> composite(value, type, false);
            case Bytes bytes -> escaped(latin1(bytes), "'\"`", true);
            case Utf8 _, Json _, Long _ -> value.toString();
            case BigDecimal decimal -> Decimals.toText(decimal);
            case Number number when number.doubleValue() == 0 && Math.copySign(1, number.doubleValue()) < 0 -> "-0.0";
            case Number number
            when Double.isFinite(number.doubleValue()) -> {
                String digits = UtcCasts.toText(number, type);
                yield digits.contains(".") || digits.contains("e") ? digits : digits + ".0";
            }
            default -> UtcCasts.toText(value, type);
        };
    }

    static String literal(@Nullable Object value, Type type) {
        return switch (value) {
            case null -> "NULL";
            case ArrayValue _, StructValue _ -> composite(value, type, true);
            case Bytes bytes -> "b" + quoted(latin1(bytes), true);
            case Utf8 text -> quoted(text.toString(), false);
            case Boolean _, Long _ -> value.toString();
            case Double _, Float _ when Double.isFinite(((Number) value).doubleValue()) -> readable(value, type);
            case Double _, Float _, UUID _ -> "CAST(\"" + readable(value, type) + "\" AS " + type + ")";
            case Interval _ -> "INTERVAL \"" + readable(value, type) + "\" YEAR TO SECOND";
            default -> type + " " + quoted(readable(value, type), false);
        };
    }

    private static String composite(Object value, Type type, boolean literal) {
        List<@Nullable Object> parts =
                value instanceof ArrayValue array ? array.toList() : ((StructValue) value).fields();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Type partType = type instanceof ArrayType(Type element)
                    ? element
                    : ((StructType) type).fields().get(i).type();
            text.append(i == 0 ? "" : ", ")
                    .append(literal ? literal(parts.get(i), partType) : readable(parts.get(i), partType));
            Spans.checkedLength(text.length());
        }
        if (type instanceof ArrayType) {
            return "[" + text + "]";
        }
        // Brackets around fewer than two values do not make a struct.
        return (literal && parts.size() < 2 ? "STRUCT(" : "(") + text + ")";
    }

    /** One character for each byte. */
    private static String latin1(Bytes bytes) {
        return new String(bytes.data(), bytes.start(), bytes.length(), ISO_8859_1);
    }

    private static String quoted(String text, boolean bytes) {
        String quote = text.contains("\"") && !text.contains("'") ? "'" : "\"";
        return quote + escaped(text, quote, bytes) + quote;
    }

    private static String escaped(String text, String quotes, boolean bytes) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            int named = bytes ? -1 : "\n\r\t".indexOf(unit);
            if (named >= 0) {
                result.append('\\').append("nrt".charAt(named));
            } else if (unit < ' ' || unit == 0x7f || (bytes && unit > 0x7f)) {
                result.append("\\x").append(HexFormat.of().toHexDigits((byte) unit));
            } else {
                result.append(unit == '\\' || quotes.indexOf(unit) >= 0 ? "\\" : "")
                        .append(unit);
            }
        }
        return result.toString();
    }
}
