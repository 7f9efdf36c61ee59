package dev.pitwall.jdbc;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Conversions between Java's numbers that throw {@link ArithmeticException} rather than change a value. */
final class Numbers {
    /** A double tells apart all decimals of up to 15 digits. */
    private static final long SIXTEEN_DIGITS = 1_000_000_000_000_000L;

    /** More digits before the point than any type has, so that the text 1e999999999 is never expanded. */
    private static final int MAX_WHOLE_DIGITS = 400;

    private Numbers() {}

    static boolean fitsDouble(long digits) {
        return digits > -SIXTEEN_DIGITS && digits < SIXTEEN_DIGITS;
    }

    /** With no trailing zeros after the point, so that equal values are equal objects whatever batch they came in. */
    static BigDecimal canonical(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    static BigDecimal canonical(long unscaled, int scale) {
        while (scale > 0 && unscaled % 10 == 0) {
            unscaled /= 10;
            scale--;
        }
        return BigDecimal.valueOf(unscaled, scale);
    }

    /** Reads decimal digits exactly, and NaN and the infinities as {@link Double#toString} writes them. */
    static Number parse(String text) {
        if (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity")) {
            return Double.valueOf(text);
        }
        BigDecimal value = new BigDecimal(text);
        if (Math.abs((long) value.precision() - value.scale()) > MAX_WHOLE_DIGITS) {
            throw new ArithmeticException();
        }
        return value;
    }

    /** Returns null for a class that is none of the standard numbers. */
    static @Nullable Object convert(Number value, Class<?> target) {
        if (target == BigDecimal.class) {
            return canonical(asPrinted(value));
        }
        if (target.isInstance(value)) {
            return value;
        }
        if (target == Double.class) {
            return checkSame(value, value.doubleValue());
        }
        if (target == Float.class) {
            return checkSame(value, value.floatValue());
        }
        BigInteger whole = exactly(value).toBigIntegerExact();
        if (target == Long.class) {
            return whole.longValueExact();
        }
        if (target == Integer.class) {
            return whole.intValueExact();
        }
        if (target == Short.class) {
            return whole.shortValueExact();
        }
        if (target == Byte.class) {
            return whole.byteValueExact();
        }
        return target == BigInteger.class ? whole : null;
    }

    /** A float stands for a value if it is that value, or prints as it: 0.1 is a fair reading of the NUMERIC 0.1. */
    private static Number checkSame(Number value, Number rounded) {
        boolean same = isFloat(value) && Double.compare(value.doubleValue(), rounded.doubleValue()) == 0;
        if (same
                || exactly(rounded).compareTo(exactly(value)) == 0
                || asPrinted(rounded).compareTo(asPrinted(value)) == 0) {
            return rounded;
        }
        throw new ArithmeticException();
    }

    private static BigDecimal exactly(Number value) {
        return isFloat(value) ? new BigDecimal(finite(value).doubleValue()) : asPrinted(value);
    }

    private static BigDecimal asPrinted(Number value) {
        return value instanceof BigDecimal decimal
                ? decimal
                : new BigDecimal(finite(value).toString());
    }

    private static Number finite(Number value) {
        if (isFloat(value) && !Double.isFinite(value.doubleValue())) {
            throw new ArithmeticException();
        }
        return value;
    }

    private static boolean isFloat(Number value) {
        return value instanceof Double || value instanceof Float;
    }
}
