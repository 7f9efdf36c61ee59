package dev.pitwall.functions.array;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.cast.NumberText;
import dev.pitwall.functions.time.Days;
import dev.pitwall.functions.time.TimestampFunctions;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntFunction;

/** Arrays of evenly spaced values. */
public final class ArrayGenerators {
    /** The most elements in an array that a function builds. */
    public static final int MAX_ELEMENTS = 1 << 24;

    private ArrayGenerators() {}

    @SqlFunction(value = "GENERATE_ARRAY", doc = "The numbers from `start` to `end`, both included, `step` or 1 apart.")
    @SqlType(INT64)
    public static ArrayValue integers(long start, long end, @Default(1) long step) {
        long[] values = new long[count(BigDecimal.valueOf(start), BigDecimal.valueOf(end), BigDecimal.valueOf(step))];
        for (int i = 0; i < values.length; i++) {
            values[i] = start + i * step;
        }
        return new ArrayValue(new LongVector(INT64, values, null, values.length), 0, values.length);
    }

    @SqlFunction("GENERATE_ARRAY")
    public static ArrayValue decimals(BigDecimal start, BigDecimal end, CallContext context) {
        return decimals(start, end, BigDecimal.ONE, context);
    }

    @SqlFunction("GENERATE_ARRAY")
    public static ArrayValue decimals(BigDecimal start, BigDecimal end, BigDecimal step, CallContext context) {
        Type type = ((ArrayType) context.resultType()).element();
        return build(type, count(start, end, step), i -> start.add(step.multiply(BigDecimal.valueOf(i))));
    }

    @SqlFunction("GENERATE_ARRAY")
    @SqlType(FLOAT64)
    public static ArrayValue floats(double start, double end) {
        return floats(start, end, 1);
    }

    @SqlFunction("GENERATE_ARRAY")
    @SqlType(FLOAT64)
    public static ArrayValue floats(double start, double end, double step) {
        if (Double.isNaN(start) || Double.isNaN(end) || !Double.isFinite(step) || step == 0) {
            throw SqlException.outOfRange("GENERATE_ARRAY cannot go from " + NumberText.of(start) + " to "
                    + NumberText.of(end) + " in steps of " + NumberText.of(step));
        }
        checkedLength((long) (end / step - start / step));
        LongBuilder values = new LongBuilder(FLOAT64);
        for (double value = start; step > 0 ? value <= end : value >= end; value += step) {
            values.appendLong(Double.doubleToRawLongBits(value));
            checkedLength(values.size());
            if (value == end) {
                break;
            }
        }
        return new ArrayValue(values.build(), 0, values.size());
    }

    @SqlFunction(
            value = "GENERATE_DATE_ARRAY",
            doc = "The dates from `start` to `end`, `INTERVAL step part` or a day apart.")
    @SqlType(DATE)
    public static ArrayValue dates(Date start, Date end) {
        return dates(start, end, 1, DatePart.DAY);
    }

    @SqlFunction(value = "GENERATE_DATE_ARRAY", parts = Kind.DATE_STEP)
    @SqlType(DATE)
    public static ArrayValue dates(Date start, Date end, long step, DatePart part) {
        checkStep(Long.signum(step));
        long boundedStep = Math.clamp(step, Integer.MIN_VALUE, Integer.MAX_VALUE);
        LongBuilder dates = new LongBuilder(DATE);
        for (long day = start.days();
                step > 0 ? day <= end.days() : day >= end.days();
                day = Days.add(day, boundedStep, part)) {
            dates.appendLong(day);
        }
        return new ArrayValue(dates.build(), 0, dates.size());
    }

    @SqlFunction(
            value = "GENERATE_TIMESTAMP_ARRAY",
            parts = Kind.DURATION,
            doc = "The timestamps from `start` to `end`, `INTERVAL step part` apart.")
    @SqlType(TIMESTAMP)
    public static ArrayValue timestamps(Timestamp start, Timestamp end, long step, DatePart part) {
        BigDecimal stepSeconds = BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(part.nanos(), 9));
        int count = count(seconds(start), seconds(end), stepSeconds);
        VectorBuilder values = VectorBuilder.of(TIMESTAMP);
        Timestamp value = start;
        for (int i = 0; i < count; i++) {
            value = i == 0 ? value : TimestampFunctions.add(value, step, part);
            values.appendValue(value);
        }
        return new ArrayValue(values.build(), 0, count);
    }

    static int checkedLength(long length) {
        if (length > MAX_ELEMENTS) {
            throw SqlException.outOfRange("The array would be longer than the limit of " + MAX_ELEMENTS + " elements");
        }
        return (int) length;
    }

    private static int count(BigDecimal start, BigDecimal end, BigDecimal step) {
        checkStep(step.signum());
        BigDecimal steps = end.subtract(start).divide(step, 0, RoundingMode.FLOOR);
        return steps.signum() < 0
                ? 0
                : checkedLength(steps.min(BigDecimal.valueOf(MAX_ELEMENTS)).longValue() + 1);
    }

    private static void checkStep(int sign) {
        if (sign == 0) {
            throw SqlException.outOfRange("The step of a generated array cannot be 0");
        }
    }

    private static ArrayValue build(Type type, int count, IntFunction<Object> element) {
        VectorBuilder values = VectorBuilder.of(type);
        for (int i = 0; i < count; i++) {
            values.appendValue(element.apply(i));
        }
        return new ArrayValue(values.build(), 0, count);
    }

    private static BigDecimal seconds(Timestamp timestamp) {
        return BigDecimal.valueOf(timestamp.seconds()).add(BigDecimal.valueOf(timestamp.nanos(), 9));
    }
}
