package dev.pitwall.functions.math;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.NUMERIC;

import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.cast.TextCasts;
import dev.pitwall.functions.text.TextCursor;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decimals as people write them. */
public final class NumberParsing {
    private static final Pattern NUMBER = Pattern.compile(
            "\\s*+([+-]?+)\\s*+((?:,*+[0-9][0-9,]*+)?+(?:\\.[0-9]*+)?+(?:[eE][+-]?+[0-9]++)?+)\\s*+([+-]?+)\\s*+");

    private NumberParsing() {}

    @SqlFunction(
            value = "PARSE_NUMERIC",
            doc = "As `CAST`, but commas may stand before the point, and the sign may stand apart or come last.")
    @SqlType(NUMERIC)
    public static BigDecimal parseNumeric(Utf8 text, CallContext context) {
        Matcher parts = NUMBER.matcher(text.toString());
        if (!parts.matches()) {
            throw new TextCursor(text, context.resultType()).invalid();
        }
        String plain = parts.group(1) + parts.group(3) + parts.group(2).replace(",", "");
        return TextCasts.stringToDecimal(Utf8.of(plain), context);
    }

    @SqlFunction(value = "PARSE_BIGNUMERIC", doc = "As `PARSE_NUMERIC`.")
    @SqlType(BIGNUMERIC)
    public static BigDecimal parseBigNumeric(Utf8 text, CallContext context) {
        return parseNumeric(text, context);
    }
}
