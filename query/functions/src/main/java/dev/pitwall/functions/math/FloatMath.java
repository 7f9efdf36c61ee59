package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.NumberText;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Powers, logarithms and trigonometry on FLOAT64. Finite arguments with no finite result are an error. */
public final class FloatMath {
    /** Past this, a square absorbs 1, and soon overflows. */
    private static final double LARGE = 0x1p28;

    private FloatMath() {}

    @SqlFunction(value = "SQRT", doc = "The square root.")
    public static double sqrt(double x) {
        if (x < 0) {
            throw undefined("SQRT", x);
        }
        return Math.sqrt(x);
    }

    @SqlFunction(
            value = {"POW", "POWER"},
            doc = "`x` to the power of `y`.")
    public static double pow(double x, double y) {
        // Java differs from IEEE 754 here, and gives NaN.
        double result = x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y);
        if (Arithmetic.overflowed(result, x, y)) {
            throw undefined("POW", x, y);
        }
        return result;
    }

    @SqlFunction("LOG")
    public static double log(double x, double base) {
        double result = Math.log(x) / Math.log(base);
        if (Double.isFinite(x) && Double.isFinite(base) && (x <= 0 || base <= 0 || base == 1)) {
            throw undefined("LOG", x, base);
        }
        return Double.isInfinite(base) ? Double.NaN : result;
    }

    @SqlFunction(
            value = {"LN", "LOG"},
            doc = "The natural logarithm, or for `LOG` that to a given base.")
    public static double ln(double x) {
        return checked("LN", x, Math.log(x));
    }

    @SqlFunction(
            value = "ATAN2",
            fallible = false,
            doc = "The arctangent of `x / y`, in the quadrant that their signs give.")
    public static double atan2(double x, double y) {
        return Math.atan2(x, y);
    }

    @SqlFunction(value = "ASINH", fallible = false, doc = "The inverse hyperbolic sine.")
    public static double asinh(double x) {
        double size = Math.abs(x);
        double result =
                size > LARGE ? Math.log(size) + Math.log(2) : Math.log1p(size + x * x / (1 + Math.sqrt(1 + x * x)));
        return Math.copySign(result, x);
    }

    @SqlFunction(value = "ACOSH", doc = "The inverse hyperbolic cosine.")
    public static double acosh(double x) {
        double result = x > LARGE ? Math.log(x) + Math.log(2) : Math.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
        return checked("ACOSH", x, x < 1 ? Double.NaN : result);
    }

    @SqlFunction(value = "EXP", doc = "e to the power of `x`.")
    public static double exp(double x) {
        return checked("EXP", x, Math.exp(x));
    }

    @SqlFunction(value = "LOG10", doc = "The logarithm to base 10.")
    public static double log10(double x) {
        return checked("LOG10", x, Math.log10(x));
    }

    @SqlFunction(value = "SIN", fallible = false, doc = "The sine of an angle in radians.")
    public static double sin(double x) {
        return Math.sin(x);
    }

    @SqlFunction(value = "COS", fallible = false, doc = "The cosine of an angle in radians.")
    public static double cos(double x) {
        return Math.cos(x);
    }

    @SqlFunction(value = "TAN", fallible = false, doc = "The tangent of an angle in radians.")
    public static double tan(double x) {
        return Math.tan(x);
    }

    @SqlFunction(value = "COT", doc = "The cotangent.")
    public static double cot(double x) {
        return checked("COT", x, 1 / Math.tan(x));
    }

    @SqlFunction(value = "SEC", fallible = false, doc = "The secant.")
    public static double sec(double x) {
        return 1 / Math.cos(x);
    }

    @SqlFunction(value = "CSC", doc = "The cosecant.")
    public static double csc(double x) {
        return checked("CSC", x, 1 / Math.sin(x));
    }

    @SqlFunction(value = "ASIN", doc = "The inverse sine.")
    public static double asin(double x) {
        return checked("ASIN", x, Math.asin(x));
    }

    @SqlFunction(value = "ACOS", doc = "The inverse cosine.")
    public static double acos(double x) {
        return checked("ACOS", x, Math.acos(x));
    }

    @SqlFunction(value = "ATAN", fallible = false, doc = "The inverse tangent.")
    public static double atan(double x) {
        return Math.atan(x);
    }

    @SqlFunction(value = "SINH", doc = "The hyperbolic sine.")
    public static double sinh(double x) {
        return checked("SINH", x, Math.sinh(x));
    }

    @SqlFunction(value = "COSH", doc = "The hyperbolic cosine.")
    public static double cosh(double x) {
        return checked("COSH", x, Math.cosh(x));
    }

    @SqlFunction(value = "TANH", fallible = false, doc = "The hyperbolic tangent.")
    public static double tanh(double x) {
        return Math.tanh(x);
    }

    @SqlFunction(value = "COTH", doc = "The hyperbolic cotangent.")
    public static double coth(double x) {
        return checked("COTH", x, 1 / Math.tanh(x));
    }

    @SqlFunction(value = "SECH", fallible = false, doc = "The hyperbolic secant.")
    public static double sech(double x) {
        return 1 / Math.cosh(x);
    }

    @SqlFunction(value = "CSCH", doc = "The hyperbolic cosecant.")
    public static double csch(double x) {
        return checked("CSCH", x, 1 / Math.sinh(x));
    }

    @SqlFunction(value = "ATANH", doc = "The inverse hyperbolic tangent.")
    public static double atanh(double x) {
        return checked("ATANH", x, (Math.log1p(x) - Math.log1p(-x)) / 2);
    }

    private static double checked(String function, double x, double result) {
        if (Arithmetic.overflowed(result, x, 0)) {
            throw undefined(function, x);
        }
        return result;
    }

    private static SqlException undefined(String function, double... arguments) {
        String list = Arrays.stream(arguments).mapToObj(NumberText::of).collect(Collectors.joining(", "));
        return SqlException.outOfRange(function + "(" + list + ") has no finite result");
    }
}
