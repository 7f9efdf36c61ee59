package dev.pitwall.functions.cast;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.Spans;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The FORMAT of a CAST from a number to STRING, such as {@code $999,990.00}, taken apart.
 *
 * @param whole the digit elements and commas before the point
 * @param places how many digits follow the point, or the V
 * @param exponent the letter that starts the exponent, or nothing
 * @param compact whether FM drops the spaces and trailing zeros
 * @param blank whether B writes a number below 1 as spaces
 */
public record NumberModel(
        Notation notation,
        String whole,
        int places,
        String exponent,
        String currency,
        Sign sign,
        boolean compact,
        boolean blank) {
    enum Notation {
        WHOLE,
        POINT,
        SCALED,
        HEX,
        ROMAN
    }

    enum Sign {
        MINUS_FIRST,
        ALWAYS_FIRST,
        ALWAYS_LAST,
        MINUS_LAST,
        BRACKETS
    }

    private static final int MAX_LENGTH = 1024;
    private static final int MAX_HEX_DIGITS = 16;

    /** These may stand anywhere. */
    private static final Pattern FLAG = Pattern.compile("(?i)FM|[B$CL]");

    private static final Pattern SHAPE = Pattern.compile("(?i)(?<first>S)?(?<whole>[09X][09X,G]*)?"
            + "(?:(?<point>[.DV])(?<places>[09]*))?(?<exponent>EEEE)?(?<last>S|MI|PR)?");

    public static NumberModel prepare(Utf8 format) {
        refuseIf(format.length() > MAX_LENGTH, format, "It is longer than " + MAX_LENGTH + " characters.");
        List<String> flags = FLAG.matcher(format.toString())
                .results()
                .map(flag -> flag.group())
                .toList();
        List<String> currencies = flags.stream()
                .map(NumberModel::currencyOf)
                .filter(each -> !each.isEmpty())
                .toList();
        boolean compact = flags.stream().anyMatch("FM"::equalsIgnoreCase);
        boolean blank = flags.stream().anyMatch("B"::equalsIgnoreCase);
        String currency = currencies.isEmpty() ? "" : currencies.getFirst();
        int kinds = (compact ? 1 : 0) + (blank ? 1 : 0) + (currencies.isEmpty() ? 0 : 1);
        refuseIf(flags.size() > kinds, format, "It has FM, B or a currency twice.");
        boolean decorated = blank || !currencies.isEmpty();

        String rest = FLAG.matcher(format.toString()).replaceAll("");
        if (rest.equalsIgnoreCase("RN") && !decorated) {
            return new NumberModel(Notation.ROMAN, rest, 0, "", "", Sign.MINUS_FIRST, compact, false);
        }
        Matcher shape = SHAPE.matcher(rest);
        refuseIf(!shape.matches(), format, "It must be digits, then any point and digits, exponent and sign.");
        String whole = part(shape, "whole").replaceAll("[Gg]", ",");
        String point = part(shape, "point");
        int places = part(shape, "places").length();
        String exponent =
                part(shape, "exponent").isEmpty() ? "" : part(shape, "exponent").substring(0, 1);
        refuseIf(whole.isEmpty() && places == 0, format, "It has no digit.");
        refuseIf(!part(shape, "first").isEmpty() && !part(shape, "last").isEmpty(), format, "It has two signs.");

        Notation notation =
                point.isEmpty() ? Notation.WHOLE : point.equalsIgnoreCase("V") ? Notation.SCALED : Notation.POINT;
        refuseIf(
                !exponent.isEmpty() && (notation == Notation.SCALED || whole.isEmpty() || whole.contains(",")),
                format,
                "EEEE needs a digit before the point, and takes no V or group separator.");
        if (whole.contains("X") || whole.contains("x")) {
            refuseIf(
                    !whole.matches("[0Xx]{1," + MAX_HEX_DIGITS + "}") || !(point + exponent).isEmpty() || decorated,
                    format,
                    "X stands only with 0, FM and a sign, for up to " + MAX_HEX_DIGITS + " digits.");
            notation = Notation.HEX;
        }
        return new NumberModel(notation, whole, places, exponent, currency, signOf(shape), compact, blank);
    }

    private static Sign signOf(Matcher shape) {
        return switch (part(shape, "last").toUpperCase(Locale.ROOT)) {
            case "S" -> Sign.ALWAYS_LAST;
            case "MI" -> Sign.MINUS_LAST;
            case "PR" -> Sign.BRACKETS;
            default -> part(shape, "first").isEmpty() ? Sign.MINUS_FIRST : Sign.ALWAYS_FIRST;
        };
    }

    private static String currencyOf(String flag) {
        return switch (flag) {
            case "$", "L", "l" -> "$";
            case "C" -> "USD";
            case "c" -> "usd";
            default -> "";
        };
    }

    private static String part(Matcher shape, String name) {
        return Objects.requireNonNullElse(shape.group(name), "");
    }

    private static void refuseIf(boolean wrong, Utf8 format, String reason) {
        if (wrong) {
            throw SqlException.outOfRange("Invalid format for a number: " + Spans.quote(format))
                    .because(reason);
        }
    }
}
