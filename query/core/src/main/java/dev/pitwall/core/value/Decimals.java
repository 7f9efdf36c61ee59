package dev.pitwall.core.value;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.LongStream;

/** The ranges of NUMERIC and BIGNUMERIC. A value may have any scale up to its type's, so compare, never equate. */
public final class Decimals {
    public static final int NUMERIC_SCALE = 9;
    public static final int BIGNUMERIC_SCALE = 38;

    /** The most digits that every {@code long} has room for, and so the largest scale of a scaled {@code long}. */
    public static final int LONG_DIGITS = 18;

    private static final int NUMERIC_WHOLE_DIGITS = 29;
    private static final int BIGNUMERIC_WHOLE_DIGITS = 39;
    private static final int BIGNUMERIC_BITS = 255;
    private static final long[] POWERS_OF_TEN =
            LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

    private Decimals() {}

    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Whether its digits, without the point, fit a {@code long}. */
    public static boolean isCompact(BigDecimal value) {
        return value.scale() >= 0 && value.precision() <= LONG_DIGITS;
    }

    /** The digits of a {@link #isCompact compact} value. It is several times quicker than going by a BigInteger. */
    public static long digitsOf(BigDecimal value) {
        return value.scaleByPowerOfTen(value.scale()).longValue();
    }

    public static int maxScale(Type type) {
        return type == ScalarType.NUMERIC ? NUMERIC_SCALE : BIGNUMERIC_SCALE;
    }

    /** Rounds half away from zero to the type's scale, and fails if the result is outside the type's range. */
    public static BigDecimal fit(BigDecimal value, Type type) {
        int maxScale = maxScale(type);
        long wholeDigits = (long) value.precision() - value.scale();
        // Decided on digit counts first, because rescaling 1e999999999 would take minutes.
        if (value.signum() == 0 || wholeDigits < -maxScale) {
            return BigDecimal.ZERO;
        }
        if (wholeDigits <= BIGNUMERIC_WHOLE_DIGITS) {
            BigDecimal rounded = value.setScale(Math.clamp(value.scale(), 0, maxScale), RoundingMode.HALF_UP);
            if (inRange(rounded, type)) {
                return rounded;
            }
        }
        throw SqlException.outOfRange(type + " overflow: " + value);
    }

    private static boolean inRange(BigDecimal value, Type type) {
        int wholeDigits = value.precision() - value.scale();
        if (type == ScalarType.NUMERIC) {
            return wholeDigits <= NUMERIC_WHOLE_DIGITS;
        }
        return wholeDigits < BIGNUMERIC_WHOLE_DIGITS
                || value.setScale(BIGNUMERIC_SCALE).unscaledValue().bitLength() <= BIGNUMERIC_BITS;
    }

    /** Plain digits with no trailing zeros. */
    public static String toText(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }
}
