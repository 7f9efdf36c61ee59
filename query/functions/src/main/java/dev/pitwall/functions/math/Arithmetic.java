package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.NumberText;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The arithmetic operators. Finite operands never give an infinity or wrap around: that is an error. Operands that are
 * already infinite or NaN follow IEEE 754.
 */
public final class Arithmetic {
    private Arithmetic() {}

    @SqlFunction(value = "$ADD", doc = "`a + b`. An INT64 added to a DATE counts days.")
    public static long add(long a, long b) {
        if (sumOverflows(a, b)) {
            throw overflow(a, " + ", b);
        }
        return a + b;
    }

    @SqlFunction("$ADD")
    public static double add(double a, double b) {
        return checked(a + b, a, " + ", b);
    }

    @SqlFunction("$ADD")
    public static BigDecimal add(BigDecimal a, BigDecimal b) {
        return a.add(b);
    }

    @SqlFunction(value = "$SUBTRACT", doc = "`a - b`.")
    public static long subtract(long a, long b) {
        if (differenceOverflows(a, b)) {
            throw overflow(a, " - ", b);
        }
        return a - b;
    }

    @SqlFunction("$SUBTRACT")
    public static double subtract(double a, double b) {
        return checked(a - b, a, " - ", b);
    }

    @SqlFunction("$SUBTRACT")
    public static BigDecimal subtract(BigDecimal a, BigDecimal b) {
        return a.subtract(b);
    }

    @SqlFunction(value = "$MULTIPLY", doc = "`a * b`. Decimals round half away from zero.")
    public static long multiply(long a, long b) {
        if (productOverflows(a, b)) {
            throw overflow(a, " * ", b);
        }
        return a * b;
    }

    @SqlFunction("$MULTIPLY")
    public static double multiply(double a, double b) {
        return checked(a * b, a, " * ", b);
    }

    @SqlFunction("$MULTIPLY")
    public static BigDecimal multiply(BigDecimal a, BigDecimal b) {
        return a.multiply(b);
    }

    @SqlFunction(value = "$DIVIDE", doc = "`a / b`. Integers divide as FLOAT64. Division by zero is an error.")
    public static double divide(double a, double b) {
        if (b == 0) {
            throw divisionByZero(NumberText.of(a) + " / 0");
        }
        return checked(a / b, a, " / ", b);
    }

    @SqlFunction("$DIVIDE")
    public static BigDecimal divide(BigDecimal a, BigDecimal b, CallContext context) {
        if (b.signum() == 0) {
            throw divisionByZero(Decimals.toText(a) + " / 0");
        }
        return a.divide(b, Decimals.maxScale(context.resultType()), RoundingMode.HALF_UP);
    }

    @SqlFunction(value = "$NEGATE", doc = "`-a`.")
    public static long negate(long a) {
        if (a == Long.MIN_VALUE) {
            throw SqlException.outOfRange("INT64 overflow: -(" + a + ")");
        }
        return -a;
    }

    @SqlFunction(value = "$NEGATE", fallible = false)
    public static float negate(float a) {
        return -a;
    }

    @SqlFunction(value = "$NEGATE", fallible = false)
    public static double negate(double a) {
        return -a;
    }

    @SqlFunction("$NEGATE")
    public static BigDecimal negate(BigDecimal a) {
        return a.negate();
    }

    @SqlFunction(value = "DIV", doc = "The whole part of `x / y`.")
    public static long div(long x, long y) {
        if (y == 0) {
            throw divisionByZero("DIV(", x);
        }
        if (y == -1 && x == Long.MIN_VALUE) {
            throw overflow(x, " / ", y);
        }
        return x / y;
    }

    @SqlFunction("DIV")
    public static BigDecimal div(BigDecimal x, BigDecimal y) {
        if (y.signum() == 0) {
            throw divisionByZero("DIV(" + Decimals.toText(x) + ", 0)");
        }
        return x.divide(y, 0, RoundingMode.DOWN);
    }

    @SqlFunction(value = "MOD", doc = "The remainder of `DIV(x, y)`, which has the sign of `x`.")
    public static long mod(long x, long y) {
        if (y == 0) {
            throw divisionByZero("MOD(", x);
        }
        return x % y;
    }

    @SqlFunction("MOD")
    public static BigDecimal mod(BigDecimal x, BigDecimal y) {
        if (y.signum() == 0) {
            throw divisionByZero("MOD(" + Decimals.toText(x) + ", 0)");
        }
        return x.subtract(div(x, y).multiply(y));
    }

    @SqlFunction(
            value = "IEEE_DIVIDE",
            fallible = false,
            doc = "`x / y`, with an infinity or NaN in place of an error.")
    public static double ieeeDivide(double x, double y) {
        return x / y;
    }

    @SqlFunction(value = "IEEE_DIVIDE", fallible = false)
    public static float ieeeDivide(float x, float y) {
        return x / y;
    }

    static boolean sumOverflows(long a, long b) {
        return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
    }

    static boolean differenceOverflows(long a, long b) {
        return ((a ^ b) & (a ^ (a - b))) < 0;
    }

    static boolean productOverflows(long a, long b) {
        return Math.multiplyHigh(a, b) != (a * b) >> 63;
    }

    static boolean overflowed(double result, double a, double b) {
        return !Double.isFinite(result) && Double.isFinite(a) && Double.isFinite(b);
    }

    private static double checked(double result, double a, String operator, double b) {
        if (overflowed(result, a, b)) {
            throw floatOverflow(a, operator, b);
        }
        return result;
    }

    private static SqlException overflow(long a, String operator, long b) {
        return SqlException.outOfRange("INT64 overflow: " + a + operator + b);
    }

    private static SqlException floatOverflow(double a, String operator, double b) {
        return SqlException.outOfRange("FLOAT64 overflow: " + NumberText.of(a) + operator + NumberText.of(b));
    }

    private static SqlException divisionByZero(String opening, long dividend) {
        return divisionByZero(opening + dividend + ", 0)");
    }

    private static SqlException divisionByZero(String expression) {
        return SqlException.outOfRange("Division by zero: " + expression);
    }
}
