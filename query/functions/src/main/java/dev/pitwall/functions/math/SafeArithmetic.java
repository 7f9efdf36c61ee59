package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Arithmetic that gives NULL where the operator raises an error. */
public final class SafeArithmetic {
    private SafeArithmetic() {}

    @SqlFunction(value = "SAFE_ADD", fallible = false, doc = "`x + y`, or NULL if that overflows.")
    public static @Nullable Long add(long x, long y) {
        return Arithmetic.sumOverflows(x, y) ? null : x + y;
    }

    @SqlFunction(value = "SAFE_ADD", fallible = false)
    public static @Nullable Double add(double x, double y) {
        return unlessOverflowed(x + y, x, y);
    }

    @SqlFunction(value = "SAFE_ADD", fallible = false)
    public static @Nullable BigDecimal add(BigDecimal x, BigDecimal y, CallContext context) {
        return ifInRange(x.add(y), context);
    }

    @SqlFunction(value = "SAFE_SUBTRACT", fallible = false, doc = "`x - y`, or NULL if that overflows.")
    public static @Nullable Long subtract(long x, long y) {
        return Arithmetic.differenceOverflows(x, y) ? null : x - y;
    }

    @SqlFunction(value = "SAFE_SUBTRACT", fallible = false)
    public static @Nullable Double subtract(double x, double y) {
        return unlessOverflowed(x - y, x, y);
    }

    @SqlFunction(value = "SAFE_SUBTRACT", fallible = false)
    public static @Nullable BigDecimal subtract(BigDecimal x, BigDecimal y, CallContext context) {
        return ifInRange(x.subtract(y), context);
    }

    @SqlFunction(value = "SAFE_MULTIPLY", fallible = false, doc = "`x * y`, or NULL if that overflows.")
    public static @Nullable Long multiply(long x, long y) {
        return Arithmetic.productOverflows(x, y) ? null : x * y;
    }

    @SqlFunction(value = "SAFE_MULTIPLY", fallible = false)
    public static @Nullable Double multiply(double x, double y) {
        return unlessOverflowed(x * y, x, y);
    }

    @SqlFunction(value = "SAFE_MULTIPLY", fallible = false)
    public static @Nullable BigDecimal multiply(BigDecimal x, BigDecimal y, CallContext context) {
        return ifInRange(x.multiply(y), context);
    }

    @SqlFunction(value = "SAFE_DIVIDE", fallible = false, doc = "`x / y`, or NULL if `y` is zero or that overflows.")
    public static @Nullable Double divide(double x, double y) {
        return y == 0 ? null : unlessOverflowed(x / y, x, y);
    }

    @SqlFunction(value = "SAFE_DIVIDE", fallible = false)
    public static @Nullable BigDecimal divide(BigDecimal x, BigDecimal y, CallContext context) {
        return y.signum() == 0 ? null : ifInRange(Arithmetic.divide(x, y, context), context);
    }

    @SqlFunction(value = "SAFE_NEGATE", fallible = false, doc = "`-x`, or NULL if that overflows.")
    public static @Nullable Long negate(long x) {
        return subtract(0, x);
    }

    @SqlFunction(value = "SAFE_NEGATE", fallible = false)
    public static float negate(float x) {
        return -x;
    }

    @SqlFunction(value = "SAFE_NEGATE", fallible = false)
    public static double negate(double x) {
        return -x;
    }

    @SqlFunction(value = "SAFE_NEGATE", fallible = false)
    public static @Nullable BigDecimal negate(BigDecimal x, CallContext context) {
        return ifInRange(x.negate(), context);
    }

    private static @Nullable Double unlessOverflowed(double result, double x, double y) {
        return Arithmetic.overflowed(result, x, y) ? null : result;
    }

    private static @Nullable BigDecimal ifInRange(BigDecimal result, CallContext context) {
        try {
            return Decimals.fit(result, context.resultType());
        } catch (SqlException _) {
            return null;
        }
    }
}
