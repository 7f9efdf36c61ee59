package dev.pitwall.kernel.codegen;

import dev.pitwall.core.value.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Decimal arithmetic on scaled {@code long}s. An {@link ArithmeticException} sends the batch to the wide loop. */
public final class ScaledMath {
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private ScaledMath() {}

    public static long add(long a, long b) {
        return Math.addExact(a, b);
    }

    public static long subtract(long a, long b) {
        return Math.subtractExact(a, b);
    }

    public static long multiply(long a, long b) {
        return Math.multiplyExact(a, b);
    }

    /** {@code a * b / divisor}, rounded half away from zero. */
    public static long multiplyAndDivide(long a, long b, long divisor) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) != product >> 63 || product == Long.MIN_VALUE) {
            return BigDecimal.valueOf(a)
                    .multiply(BigDecimal.valueOf(b))
                    .divide(BigDecimal.valueOf(divisor), 0, RoundingMode.HALF_UP)
                    .longValueExact();
        }
        long quotient = product / divisor;
        long remainder = Math.abs(product - quotient * divisor);
        boolean roundsAway = remainder >= Math.absExact(divisor) - remainder;
        return roundsAway ? quotient + ((product ^ divisor) < 0 ? -1 : 1) : quotient;
    }

    public static BigDecimal widen(long unscaled, long scale) {
        return BigDecimal.valueOf(unscaled, (int) scale);
    }

    /** One division of two exact doubles rounds once, and so gives the nearest double. */
    public static double toDouble(long unscaled, long scale) {
        return unscaled > -EXACT_IN_DOUBLE && unscaled < EXACT_IN_DOUBLE
                ? (double) unscaled / (double) Decimals.powerOfTen((int) scale)
                : widen(unscaled, scale).doubleValue();
    }
}
