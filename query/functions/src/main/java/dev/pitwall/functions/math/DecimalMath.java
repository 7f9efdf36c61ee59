package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.functions.SqlFunction;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Powers and logarithms of decimals, worked to enough digits that every digit of a BIGNUMERIC is right. */
public final class DecimalMath {
    private static final MathContext WORKING = new MathContext(130);

    /** Rounding to this first makes a result that should be exact so, before it is rounded to its type. */
    private static final MathContext TRUSTED = new MathContext(85);

    /** e to a larger power overflows both types, and to one below its negation rounds to zero. */
    private static final int MAX_EXPONENT = 100;

    private static final int HALVINGS = 16;
    private static final int SERIES_TERMS = 36;

    private DecimalMath() {}

    @SqlFunction("SQRT")
    public static BigDecimal sqrt(BigDecimal x) {
        if (x.signum() < 0) {
            throw undefined("SQRT", x);
        }
        return x.sqrt(TRUSTED);
    }

    @SqlFunction("EXP")
    public static BigDecimal exp(BigDecimal x) {
        if (x.doubleValue() > MAX_EXPONENT) {
            throw undefined("EXP", x);
        }
        return exponential(x).round(TRUSTED);
    }

    @SqlFunction({"LN", "LOG"})
    public static BigDecimal ln(BigDecimal x) {
        if (x.signum() <= 0) {
            throw undefined("LN", x);
        }
        return logarithm(x).round(TRUSTED);
    }

    @SqlFunction("LOG")
    public static BigDecimal log(BigDecimal x, BigDecimal base) {
        if (x.signum() <= 0 || base.signum() <= 0 || base.compareTo(BigDecimal.ONE) == 0) {
            throw undefined("LOG", x, base);
        }
        return logarithm(x).divide(logarithm(base), TRUSTED);
    }

    @SqlFunction("LOG10")
    public static BigDecimal log10(BigDecimal x) {
        return log(x, BigDecimal.TEN);
    }

    @SqlFunction({"POW", "POWER"})
    public static BigDecimal pow(BigDecimal x, BigDecimal y) {
        boolean whole = y.stripTrailingZeros().scale() <= 0;
        if ((x.signum() == 0 && y.signum() < 0) || (x.signum() < 0 && !whole)) {
            throw undefined("POW", x, y);
        }
        if (whole && Math.abs(y.doubleValue()) <= MAX_EXPONENT) {
            return x.pow(y.intValue(), TRUSTED);
        }
        if (x.signum() == 0) {
            return BigDecimal.ZERO;
        }
        BigDecimal exponent = y.multiply(logarithm(x.abs()), WORKING);
        if (exponent.doubleValue() > MAX_EXPONENT) {
            throw undefined("POW", x, y);
        }
        BigDecimal size = exponential(exponent).round(TRUSTED);
        return x.signum() < 0 && y.toBigInteger().testBit(0) ? size.negate() : size;
    }

    /** Taylor's series on a small fraction of the exponent, squared back up. */
    private static BigDecimal exponential(BigDecimal x) {
        if (x.doubleValue() < -MAX_EXPONENT) {
            return BigDecimal.ZERO;
        }
        BigDecimal small = x.divide(BigDecimal.valueOf(1 << HALVINGS), WORKING);
        BigDecimal result = BigDecimal.ONE;
        for (int term = SERIES_TERMS; term > 0; term--) {
            result = BigDecimal.ONE.add(result.multiply(small).divide(BigDecimal.valueOf(term), WORKING), WORKING);
        }
        return result.pow(1 << HALVINGS, WORKING);
    }

    /** Halley's method, which triples the digits of a FLOAT64 estimate twice. */
    private static BigDecimal logarithm(BigDecimal x) {
        BigDecimal result = BigDecimal.valueOf(Math.log(x.doubleValue()));
        for (int step = 0; step < 2; step++) {
            BigDecimal power = exponential(result);
            result = result.add(x.subtract(power).multiply(BigDecimal.TWO).divide(x.add(power), WORKING), WORKING);
        }
        return result;
    }

    private static SqlException undefined(String function, BigDecimal... arguments) {
        String list = Arrays.stream(arguments).map(Decimals::toText).collect(Collectors.joining(", "));
        return SqlException.outOfRange(function + "(" + list + ") has no result in range");
    }
}
