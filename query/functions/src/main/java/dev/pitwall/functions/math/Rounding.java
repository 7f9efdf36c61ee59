package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.NumberCasts;
import dev.pitwall.functions.cast.NumberText;
import dev.pitwall.functions.text.Spans;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounding to whole numbers and to decimal places. */
public final class Rounding {
    /** Past this many digits either way, rounding a decimal changes nothing or gives zero. */
    private static final int DECIMAL_DIGITS = 40;

    /** The same for a float. */
    private static final int FLOAT_DIGITS = 330;

    private Rounding() {}

    @SqlFunction(
            value = "ROUND",
            fallible = false,
            doc = "Rounds to `digits` places, or to none. Halves go away from zero.")
    public static double round(double x) {
        double whole = trunc(x);
        return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
    }

    @SqlFunction(value = "ROUND", fallible = false)
    public static float round(float x) {
        return (float) round((double) x);
    }

    @SqlFunction("ROUND")
    public static double round(double x, long digits) {
        double rounded = toDigits(x, digits, RoundingMode.HALF_UP);
        if (Arithmetic.overflowed(rounded, x, 0)) {
            throw SqlException.outOfRange("FLOAT64 overflow: ROUND(" + NumberText.of(x) + ", " + digits + ")");
        }
        return rounded;
    }

    @SqlFunction("ROUND")
    public static float round(float x, long digits) {
        return NumberCasts.float64ToFloat32(round((double) x, digits));
    }

    @SqlFunction("ROUND")
    public static BigDecimal round(BigDecimal x, @Default(0) long digits) {
        return toDigits(x, digits, RoundingMode.HALF_UP);
    }

    @SqlFunction("ROUND")
    public static BigDecimal round(BigDecimal x, long digits, Utf8 roundingMode) {
        RoundingMode mode = switch (roundingMode.toString()) {
            case "ROUND_HALF_AWAY_FROM_ZERO" -> RoundingMode.HALF_UP;
            case "ROUND_HALF_EVEN" -> RoundingMode.HALF_EVEN;
            default ->
                throw SqlException.outOfRange("Invalid rounding mode: " + Spans.quote(roundingMode))
                        .hint("Use ROUND_HALF_AWAY_FROM_ZERO or ROUND_HALF_EVEN.");
        };
        return toDigits(x, digits, mode);
    }

    @SqlFunction(value = "TRUNC", fallible = false, doc = "Rounds towards zero, to `digits` places or to none.")
    public static double trunc(double x) {
        return Math.copySign(Math.floor(Math.abs(x)), x);
    }

    @SqlFunction(value = "TRUNC", fallible = false)
    public static float trunc(float x) {
        return (float) trunc((double) x);
    }

    @SqlFunction(value = "TRUNC", fallible = false)
    public static double trunc(double x, long digits) {
        return toDigits(x, digits, RoundingMode.DOWN);
    }

    @SqlFunction(value = "TRUNC", fallible = false)
    public static float trunc(float x, long digits) {
        return (float) trunc((double) x, digits);
    }

    @SqlFunction(value = "TRUNC", fallible = false)
    public static BigDecimal trunc(BigDecimal x, @Default(0) long digits) {
        return toDigits(x, digits, RoundingMode.DOWN);
    }

    @SqlFunction(
            value = {"CEIL", "CEILING"},
            fallible = false,
            doc = "The least whole number that is not below `x`.")
    public static double ceil(double x) {
        return Math.ceil(x);
    }

    @SqlFunction(
            value = {"CEIL", "CEILING"},
            fallible = false)
    public static float ceil(float x) {
        return (float) Math.ceil(x);
    }

    @SqlFunction({"CEIL", "CEILING"})
    public static BigDecimal ceil(BigDecimal x) {
        return toDigits(x, 0, RoundingMode.CEILING);
    }

    @SqlFunction(value = "FLOOR", fallible = false, doc = "The greatest whole number that is not above `x`.")
    public static double floor(double x) {
        return Math.floor(x);
    }

    @SqlFunction(value = "FLOOR", fallible = false)
    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    @SqlFunction("FLOOR")
    public static BigDecimal floor(BigDecimal x) {
        return toDigits(x, 0, RoundingMode.FLOOR);
    }

    private static BigDecimal toDigits(BigDecimal x, long digits, RoundingMode mode) {
        return digits >= x.scale() ? x : x.setScale((int) Math.max(digits, -DECIMAL_DIGITS), mode);
    }

    /** Rounds the float's exact value, so 2.675, which is stored as a little less, rounds to 2.67. */
    private static double toDigits(double x, long digits, RoundingMode mode) {
        if (digits >= 0 && digits <= Decimals.LONG_DIGITS) {
            double power = (double) Decimals.powerOfTen((int) digits);
            double scaled = x * power;
            // The product is rounded too, which matters only if it lands just where the answer changes.
            double tipping = mode == RoundingMode.DOWN ? 0 : 0.5;
            if (Math.abs(scaled) < 0x1p51 && Math.abs(scaled - trunc(scaled)) != tipping) {
                return (mode == RoundingMode.DOWN ? trunc(scaled) : round(scaled)) / power;
            }
        }
        if (!Double.isFinite(x)) {
            return x;
        }
        int scale = Math.clamp(digits, -FLOAT_DIGITS, FLOAT_DIGITS);
        return Math.copySign(new BigDecimal(x).setScale(scale, mode).doubleValue(), x);
    }
}
