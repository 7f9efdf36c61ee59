package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.SqlFunction;
import java.math.BigDecimal;

/** The sign and size of a number, and what kind of float it is. */
public final class Signs {
    private Signs() {}

    @SqlFunction(value = "ABS", doc = "The absolute value.")
    public static long abs(long x) {
        if (x == Long.MIN_VALUE) { // Its magnitude is one more than INT64 can hold.
            throw SqlException.outOfRange("INT64 overflow: ABS(" + Long.MIN_VALUE + ")");
        }
        return Math.abs(x);
    }

    @SqlFunction(value = "ABS", fallible = false)
    public static float abs(float x) {
        return Math.abs(x);
    }

    @SqlFunction(value = "ABS", fallible = false)
    public static double abs(double x) {
        return Math.abs(x);
    }

    @SqlFunction("ABS")
    public static BigDecimal abs(BigDecimal x) {
        return x.abs();
    }

    @SqlFunction(value = "SIGN", fallible = false, doc = "-1, 0 or 1, or NaN for NaN.")
    public static long sign(long x) {
        return Long.signum(x);
    }

    @SqlFunction(value = "SIGN", fallible = false)
    public static float sign(float x) {
        return (float) sign((double) x);
    }

    @SqlFunction(value = "SIGN", fallible = false)
    public static double sign(double x) {
        return x == 0 ? 0 : Math.signum(x);
    }

    @SqlFunction(value = "SIGN", fallible = false)
    public static BigDecimal sign(BigDecimal x) {
        return BigDecimal.valueOf(x.signum());
    }

    @SqlFunction(value = "IS_NAN", fallible = false, doc = "Whether `x` is NaN.")
    public static boolean isNan(double x) {
        return Double.isNaN(x);
    }

    @SqlFunction(value = "IS_INF", fallible = false, doc = "Whether `x` is an infinity.")
    public static boolean isInf(double x) {
        return Double.isInfinite(x);
    }
}
