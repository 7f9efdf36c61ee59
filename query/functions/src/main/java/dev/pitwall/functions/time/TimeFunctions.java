package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;

/** Functions on TIME. */
public final class TimeFunctions {
    private TimeFunctions() {}

    @SqlFunction(
            value = "CURRENT_TIME",
            stability = Stability.STATEMENT,
            fallible = false,
            doc = "The time of day at which the statement started.")
    public static Time currentTime(CallContext context) {
        return currentTime(Zone.of(context), context);
    }

    @SqlFunction(value = "CURRENT_TIME", stability = Stability.STATEMENT, fallible = false)
    public static Time currentTime(Zone timeZone, CallContext context) {
        return time(context.environment().now(), timeZone);
    }

    @SqlFunction(value = "TIME", doc = "A time of day from its fields, or that of another value.")
    public static Time time(long hour, long minute, long second) {
        return new Time(nanosAfterMidnight(hour, minute, second) % Clock.NANOS_PER_DAY);
    }

    /** A leap second is the start of the next minute, which may be a whole day after midnight. */
    static long nanosAfterMidnight(long hour, long minute, long second) {
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 60) {
            throw SqlException.outOfRange("Invalid TIME: hour " + hour + ", minute " + minute + ", second " + second);
        }
        return ((hour * 60 + minute) * 60 + second) * Clock.NANOS_PER_SECOND;
    }

    @SqlFunction(value = "TIME", fallible = false)
    public static Time time(Time time) {
        return time;
    }

    @SqlFunction("TIME")
    public static Time time(Utf8 timestamp, CallContext context) {
        return time(TimeText.parseLocalTime(timestamp, Zone.of(context), TIMESTAMP));
    }

    @SqlFunction(
            value = {"TIME", "$EXTRACT_TIME"},
            fallible = false)
    public static Time time(DateTime datetime) {
        return new Time(Clock.nanoOfDay(datetime));
    }

    @SqlFunction(
            value = {"TIME", "$EXTRACT_TIME"},
            fallible = false)
    public static Time time(Timestamp timestamp, CallContext context) {
        return time(timestamp, Zone.of(context));
    }

    @SqlFunction(
            value = {"TIME", "$EXTRACT_TIME"},
            fallible = false)
    public static Time time(Timestamp timestamp, Zone timeZone) {
        return time(timeZone.localTime(timestamp));
    }

    @SqlFunction(value = "$EXTRACT", parts = Kind.CLOCK, fallible = false)
    public static long extract(Time time, DatePart part) {
        return Clock.extract(time.nanos(), part);
    }

    @SqlFunction(
            value = "TIME_ADD",
            parts = Kind.CLOCK,
            fallible = false,
            doc = "Adds `INTERVAL count part`, wrapping around midnight.")
    public static Time add(Time time, long count, DatePart part) {
        return new Time(Math.floorMod(time.nanos() + withinDay(count, part) * part.nanos(), Clock.NANOS_PER_DAY));
    }

    @SqlFunction(
            value = "TIME_SUB",
            parts = Kind.CLOCK,
            fallible = false,
            doc = "Subtracts `INTERVAL count part`, wrapping around midnight.")
    public static Time subtract(Time time, long count, DatePart part) {
        return add(time, -withinDay(count, part), part);
    }

    @SqlFunction(
            value = "TIME_DIFF",
            parts = Kind.CLOCK,
            fallible = false,
            doc = "How many boundaries of the part lie from `start` to `end`.")
    public static long diff(Time end, Time start, DatePart part) {
        return end.nanos() / part.nanos() - start.nanos() / part.nanos();
    }

    @SqlFunction(
            value = "TIME_TRUNC",
            parts = Kind.CLOCK,
            fallible = false,
            doc = "The start of the period that holds the value.")
    public static Time trunc(Time time, DatePart part) {
        return new Time(time.nanos() - time.nanos() % part.nanos());
    }

    private static long withinDay(long count, DatePart part) {
        return count % (Clock.NANOS_PER_DAY / part.nanos());
    }
}
