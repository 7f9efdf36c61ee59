package dev.pitwall.functions.format;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Json;
import dev.pitwall.functions.json.JsonText;
import dev.pitwall.functions.text.Spans;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One {@code %[flags][width][.precision]letter} of a format string. */
record Specifier(String flags, int width, int precision, char letter) {
    static final int ABSENT = -1;

    /** A width or precision that an argument gives. */
    static final int STAR = -2;

    static boolean takes(char letter, Type type) {
        return switch (letter) {
            case '*', 'd', 'i', 'o', 'x', 'X' -> type == INT64;
            case 's' -> type == STRING;
            case 'p', 'P' -> type == JSON;
            case 't', 'T' -> true;
            default -> type == FLOAT64 || type == FLOAT32 || type.valueClass() == BigDecimal.class;
        };
    }

    /** A negative width aligns to the left. */
    Specifier withWidth(long given) {
        int size = Spans.checkedLength(Math.abs(Math.max(given, -Long.MAX_VALUE)));
        return new Specifier(given < 0 ? flags + "-" : flags, size, precision, letter);
    }

    /** A negative precision is as good as none. */
    Specifier withPrecision(long given) {
        return new Specifier(flags, width, given < 0 ? ABSENT : Spans.checkedLength(given), letter);
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    String format(@Nullable Object value, Type type) {
        return switch (letter) {
            case 's', 'p', 't' -> text(ValueText.readable(value, type));
            case 'T' -> text(ValueText.literal(value, type));
            case 'P' -> text(JsonText.indented((Json) requireNonNull(value)).toString());
            default -> NumberFormats.format((Number) requireNonNull(value), this);
        };
    }

    /** Fills up to the width, which counts characters, with spaces. */
    String padded(String text) {
        int missing = width - text.codePointCount(0, text.length());
        if (missing <= 0) {
            return text;
        }
        return has('-') ? text + " ".repeat(missing) : " ".repeat(missing) + text;
    }

    private String text(String text) {
        boolean cut = precision != ABSENT && precision < text.codePointCount(0, text.length());
        return padded(cut ? text.substring(0, text.offsetByCodePoints(0, precision)) : text);
    }
}
