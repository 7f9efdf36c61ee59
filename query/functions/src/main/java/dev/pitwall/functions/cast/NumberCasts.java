package dev.pitwall.functions.cast;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.math.Rounding;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Casts among the numeric types and BOOL. Rounding is half away from zero, except to a float. */
public final class NumberCasts {
    private NumberCasts() {}

    @SqlFunction(value = "$CAST", fallible = false)
    public static long boolToInt64(boolean value) {
        return value ? 1 : 0;
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static boolean int64ToBool(long value) {
        return value != 0;
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static float int64ToFloat32(long value) {
        return (float) value;
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static double int64ToFloat64(long value) {
        return (double) value;
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static BigDecimal int64ToDecimal(long value) {
        return BigDecimal.valueOf(value);
    }

    @SqlFunction("$CAST")
    public static long float32ToInt64(float value) {
        return float64ToInt64(value);
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static double float32ToFloat64(float value) {
        return value;
    }

    @SqlFunction("$CAST")
    public static BigDecimal float32ToDecimal(float value, CallContext context) {
        return float64ToDecimal(value, context);
    }

    @SqlFunction("$CAST")
    public static long float64ToInt64(double value) {
        if (Double.isNaN(value) || value < -0x1p63 || value >= 0x1p63) {
            throw outOfRange(value, INT64);
        }
        return (long) Rounding.round(value);
    }

    @SqlFunction("$CAST")
    public static float float64ToFloat32(double value) {
        if (Math.abs(value) > Float.MAX_VALUE && Double.isFinite(value)) {
            throw outOfRange(value, FLOAT32);
        }
        return (float) value;
    }

    @SqlFunction("$CAST")
    public static BigDecimal float64ToDecimal(double value, CallContext context) {
        if (Double.isNaN(value) || Math.abs(value) > 1e39) {
            throw outOfRange(value, context.resultType());
        }
        return new BigDecimal(value);
    }

    @SqlFunction("$CAST")
    public static long decimalToInt64(BigDecimal value) {
        BigInteger whole = value.setScale(0, RoundingMode.HALF_UP).toBigInteger();
        if (whole.bitLength() >= Long.SIZE) {
            throw outOfRange(Decimals.toText(value), INT64);
        }
        return whole.longValue();
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static float numericToFloat32(@SqlType(NUMERIC) BigDecimal value) {
        return value.floatValue();
    }

    @SqlFunction("$CAST")
    public static float bigNumericToFloat32(@SqlType(BIGNUMERIC) BigDecimal value) {
        if (Float.isInfinite(value.floatValue())) {
            throw outOfRange(Decimals.toText(value), FLOAT32);
        }
        return value.floatValue();
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static double decimalToFloat64(BigDecimal value) {
        return value.doubleValue();
    }

    @SqlFunction(value = "$CAST", fallible = false)
    @SqlType(BIGNUMERIC)
    public static BigDecimal numericToBigNumeric(@SqlType(NUMERIC) BigDecimal value) {
        return value;
    }

    @SqlFunction("$CAST")
    @SqlType(NUMERIC)
    public static BigDecimal bigNumericToNumeric(@SqlType(BIGNUMERIC) BigDecimal value) {
        return Decimals.fit(value, NUMERIC);
    }

    private static SqlException outOfRange(double value, Type type) {
        return outOfRange(NumberText.of(value), type);
    }

    private static SqlException outOfRange(String value, Type type) {
        return SqlException.outOfRange(value + " is out of the range of " + type);
    }
}
