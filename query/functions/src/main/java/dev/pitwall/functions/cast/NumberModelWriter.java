package dev.pitwall.functions.cast;

import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.NumberModel.Notation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** {@code CAST(number AS STRING FORMAT model)}. A number that does not fit has # for each digit. */
public final class NumberModelWriter {
    private static final String NAME = "$CAST_FORMAT_STRING";
    private static final int ROMAN_WIDTH = 15;
    private static final int MAX_ROMAN = 3999;
    private static final int[] ROMAN_VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final List<String> ROMAN_DIGITS =
            List.of("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I");

    private NumberModelWriter() {}

    @SqlFunction(value = NAME, fallible = false)
    public static Utf8 write(long value, NumberModel format) {
        return write(BigDecimal.valueOf(value), format);
    }

    @SqlFunction(value = NAME, fallible = false)
    public static Utf8 write(double value, NumberModel format) {
        if (Double.isFinite(value)) {
            // As in FORMAT, a float's tie between two decimal digits goes to the even one.
            return write(
                    new BigDecimal(value),
                    format.notation() == Notation.HEX ? RoundingMode.HALF_UP : RoundingMode.HALF_EVEN,
                    format);
        }
        return format.notation() == Notation.ROMAN
                ? roman(BigDecimal.ZERO, format)
                : finished(word(Double.isNaN(value) ? "NAN" : "INF", format), (int) Math.signum(value), format);
    }

    @SqlFunction(value = NAME, fallible = false)
    public static Utf8 write(BigDecimal value, NumberModel format) {
        return write(value, RoundingMode.HALF_UP, format);
    }

    private static Utf8 write(BigDecimal value, RoundingMode rounding, NumberModel format) {
        if (format.notation() == Notation.ROMAN) {
            return roman(value.setScale(0, RoundingMode.HALF_UP), format);
        }
        BigDecimal size = format.exponent().isEmpty()
                ? value.abs().setScale(format.places(), rounding)
                : value.abs().round(new MathContext(format.places() + 1, rounding));
        String digits = format.exponent().isEmpty() ? fixed(size, format) : scientific(size, format);
        if (format.blank() && size.compareTo(BigDecimal.ONE) < 0) {
            return Utf8.of(" "
                    .repeat(format.compact() ? 0 : finished(digits, 0, format).length()));
        }
        return finished(digits, value.signum() < 0 ? -1 : 1, format);
    }

    private static String fixed(BigDecimal size, NumberModel format) {
        String all =
                size.signum() == 0 ? "" : size.unscaledValue().toString(format.notation() == Notation.HEX ? 16 : 10);
        // Only a number with no places shows a lone zero as its whole part.
        all = "0".repeat(Math.max(0, Math.max(format.places(), 1) - all.length())) + all;
        int next = all.length() - format.places();
        String fraction = all.substring(next);

        char[] whole = format.whole().toCharArray();
        int firstZero = format.whole().contains("0") ? format.whole().indexOf('0') : whole.length;
        boolean lowerCase = false;
        for (int i = whole.length - 1; i >= 0; i--) {
            lowerCase = whole[i] == 'x' || (lowerCase && whole[i] != 'X');
            if (next == 0 && i < firstZero) {
                whole[i] = ' ';
            } else if (whole[i] != ',') {
                char digit = next > 0 ? all.charAt(--next) : '0';
                whole[i] = lowerCase ? digit : Character.toUpperCase(digit);
            }
        }
        return next > 0 ? overflow(format) : new String(whole) + tail(fraction, format);
    }

    private static String scientific(BigDecimal size, NumberModel format) {
        int exponent = size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
        String digits = size.scaleByPowerOfTen(format.places() - exponent).toBigInteger() + "0".repeat(format.places());
        return digits.charAt(0)
                + tail(digits.substring(1, 1 + format.places()), format)
                + format.exponent()
                + String.format(Locale.ROOT, "%+03d", exponent);
    }

    /** A word in place of the whole part, if it fits there, or in place of all the digits and an exponent. */
    private static String word(String word, NumberModel format) {
        if (!format.exponent().isEmpty()) {
            return " ".repeat(scientific(BigDecimal.ZERO, format).length() - word.length()) + word;
        }
        int room = format.whole().length() - word.length();
        return room < 0 || format.notation() == Notation.HEX
                ? overflow(format)
                : " ".repeat(room)
                        + word
                        + " "
                                .repeat(
                                        format.compact()
                                                ? 0
                                                : tail("0".repeat(format.places()), format)
                                                        .length());
    }

    private static String overflow(NumberModel format) {
        return format.whole().replaceAll("[^,]", "#") + tail("#".repeat(format.places()), format);
    }

    /** What follows the whole part. */
    private static String tail(String fraction, NumberModel format) {
        if (format.notation() != Notation.POINT) {
            return fraction;
        }
        int end = fraction.length();
        while (format.compact() && end > 0 && fraction.charAt(end - 1) == '0') {
            end--;
        }
        return "." + fraction.substring(0, end);
    }

    /** Puts the sign and the currency between the padding and the digits. A signum of 0 has no sign. */
    private static Utf8 finished(String padded, int signum, NumberModel format) {
        String digits = padded.stripLeading();
        String number = format.currency() + (digits.equals(".") ? "0." : digits);
        String minus = signum < 0 ? "-" : " ";
        String explicit = signum > 0 ? "+" : minus;
        String signed = switch (format.sign()) {
            case MINUS_FIRST -> minus + number;
            case ALWAYS_FIRST -> explicit + number;
            case ALWAYS_LAST -> number + explicit;
            case MINUS_LAST -> number + minus;
            case BRACKETS -> signum < 0 ? "<" + number + ">" : " " + number + " ";
        };
        return Utf8.of(format.compact() ? signed.strip() : " ".repeat(padded.length() - digits.length()) + signed);
    }

    private static Utf8 roman(BigDecimal value, NumberModel format) {
        if (value.signum() <= 0 || value.doubleValue() > MAX_ROMAN) {
            return Utf8.of("#".repeat(ROMAN_WIDTH));
        }
        StringBuilder numeral = new StringBuilder();
        int rest = value.intValue();
        for (int i = 0; i < ROMAN_VALUES.length; i++) {
            numeral.repeat(ROMAN_DIGITS.get(i), rest / ROMAN_VALUES[i]);
            rest %= ROMAN_VALUES[i];
        }
        String text = " ".repeat(format.compact() ? 0 : ROMAN_WIDTH - numeral.length()) + numeral;
        return Utf8.of(format.whole().startsWith("r") ? text.toLowerCase(Locale.ROOT) : text);
    }
}
