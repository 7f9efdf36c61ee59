package dev.pitwall.functions.cast;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.TextCursor;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The text forms of numbers, as CAST writes and reads them. */
public final class NumberText {
    /** Beyond this an exponent can only mean zero or an overflow. */
    private static final int MAX_EXPONENT = 1_000_000_000;

    /** More significant digits than these cannot change a rounded BIGNUMERIC. */
    private static final int MAX_DIGITS = 80;

    private NumberText() {}

    /** As C's {@code %.15g} writes it, or {@code %.17g} if that would read back as another number. */
    public static String of(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
        if (shortest.precision() <= 15 && Math.abs(value) >= Double.MIN_NORMAL) {
            return general(shortest, 15);
        }
        String text = general(new BigDecimal(value), 15);
        return Double.parseDouble(text) == value ? text : general(new BigDecimal(value), 17);
    }

    /** Six digits, or as many more as it takes to read back as the same number. */
    public static String of(float value) {
        if (!Float.isFinite(value)) {
            return of((double) value);
        }
        BigDecimal exact = new BigDecimal(value);
        String text = general(exact, 6);
        for (int digits = 8; Float.parseFloat(text) != value; digits++) {
            text = general(exact, digits);
        }
        return text;
    }

    /** The fewest digits that read back as the same finite number. */
    public static String shortest(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return general(digits, Math.max(digits.precision(), 15));
    }

    /** Decimal or {@code 0x} digits, with an optional sign and spaces around them. */
    static long parseLong(Utf8 text) {
        TextCursor cursor = TextCursor.trimmed(text, INT64);
        boolean negative = cursor.sign() < 0;
        int radix = cursor.skipWord("0x") ? 16 : 10;
        long negated = 0; // The negative range is the larger one.
        try {
            do {
                negated = Math.subtractExact(Math.multiplyExact(negated, radix), cursor.digit(radix));
            } while (!cursor.atEnd());
            return negative ? negated : Math.negateExact(negated);
        } catch (ArithmeticException _) {
            throw cursor.invalid().because("It is out of the range of INT64.");
        }
    }

    /** The number in a spelling that Java's parsers take. They take others too, such as {@code 1d}, that SQL does not. */
    static String checkedFloat(Utf8 text, Type type) {
        TextCursor cursor = TextCursor.trimmed(text, type);
        String number = cursor.rest();
        boolean negative = cursor.sign() < 0;
        if (cursor.skipWord("infinity") || cursor.skipWord("inf")) {
            number = negative ? "-Infinity" : "Infinity";
        } else if (cursor.skipWord("nan")) {
            number = "NaN";
        } else {
            mantissa(cursor, new StringBuilder());
            exponent(cursor);
        }
        cursor.expectEnd();
        return number;
    }

    static BigDecimal parseDecimal(Utf8 text, Type type) {
        TextCursor cursor = TextCursor.trimmed(text, type);
        StringBuilder digits = new StringBuilder();
        boolean negative = cursor.sign() < 0;
        long scale = mantissa(cursor, digits) - exponent(cursor);
        cursor.expectEnd();
        if (digits.isEmpty()) {
            return BigDecimal.ZERO;
        }
        BigDecimal value =
                new BigDecimal(new BigInteger(digits.toString()), Math.clamp(scale, -MAX_EXPONENT, MAX_EXPONENT));
        return negative ? value.negate() : value;
    }

    /** Reads digits with an optional point, collects the significant ones, and returns their scale. */
    private static long mantissa(TextCursor cursor, StringBuilder digits) {
        long scale = 0;
        boolean any = false;
        boolean fraction = false;
        while (cursor.atDigit() || (!fraction && cursor.at('.'))) {
            if (cursor.skip('.')) {
                fraction = true;
                continue;
            }
            int digit = cursor.digit(10);
            any = true;
            scale += fraction ? 1 : 0;
            if (digits.length() == MAX_DIGITS) {
                scale--;
            } else if (digit != 0 || !digits.isEmpty()) {
                digits.append(digit);
            }
        }
        cursor.require(any);
        return scale;
    }

    private static long exponent(TextCursor cursor) {
        if (!cursor.skipWord("e")) {
            return 0;
        }
        int sign = cursor.sign();
        long exponent = 0;
        do {
            exponent = Math.min(exponent * 10 + cursor.digit(10), MAX_EXPONENT);
        } while (cursor.atDigit());
        return sign * exponent;
    }

    private static String general(BigDecimal value, int precision) {
        BigDecimal rounded =
                value.round(new MathContext(precision, RoundingMode.HALF_EVEN)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent < precision) {
            return rounded.toPlainString();
        }
        return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }
}
