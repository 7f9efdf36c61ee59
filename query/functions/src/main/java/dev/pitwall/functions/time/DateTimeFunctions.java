package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATETIME;

import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;

/** Functions on DATETIME. */
public final class DateTimeFunctions {
    private DateTimeFunctions() {}

    @SqlFunction(
            value = "CURRENT_DATETIME",
            stability = Stability.STATEMENT,
            fallible = false,
            doc = "The date and time at which the statement started.")
    public static DateTime currentDateTime(CallContext context) {
        return currentDateTime(Zone.of(context), context);
    }

    @SqlFunction(value = "CURRENT_DATETIME", stability = Stability.STATEMENT, fallible = false)
    public static DateTime currentDateTime(Zone timeZone, CallContext context) {
        return dateTime(context.environment().now(), timeZone);
    }

    @SqlFunction(value = "DATETIME", doc = "A date and time from its fields, or those of other values.")
    public static DateTime dateTime(long year, long month, long day, long hour, long minute, long second) {
        DateTime value = Clock.at(
                DateFunctions.date(year, month, day).days(), TimeFunctions.nanosAfterMidnight(hour, minute, second));
        return DateTime.of(value.seconds(), 0);
    }

    @SqlFunction(value = "DATETIME", fallible = false)
    public static DateTime dateTime(Date date) {
        return new DateTime(date.days() * Days.SECONDS_PER_DAY, 0);
    }

    @SqlFunction(value = "DATETIME", fallible = false)
    public static DateTime dateTime(Date date, Time time) {
        return Clock.at(date.days(), time.nanos());
    }

    @SqlFunction(value = "DATETIME", fallible = false)
    public static DateTime dateTime(DateTime datetime) {
        return datetime;
    }

    @SqlFunction("DATETIME")
    public static DateTime dateTime(Utf8 text) {
        return TimeText.parseDateTime(text);
    }

    @SqlFunction({"DATETIME", "$EXTRACT_DATETIME"})
    public static DateTime dateTime(Timestamp timestamp, CallContext context) {
        return dateTime(timestamp, Zone.of(context));
    }

    @SqlFunction({"DATETIME", "$EXTRACT_DATETIME"})
    public static DateTime dateTime(Timestamp timestamp, Zone timeZone) {
        return checked(timeZone.localTime(timestamp));
    }

    @SqlFunction(value = "$EXTRACT", parts = Kind.DATETIME_FIELD, fallible = false)
    public static long extract(DateTime datetime, DatePart part) {
        return part.isClock()
                ? Clock.extract(Clock.nanoOfDay(datetime), part)
                : Days.extract(Clock.days(datetime), part);
    }

    @SqlFunction(
            value = {"DATETIME_ADD", "DATE_ADD", "TIMESTAMP_ADD"},
            parts = Kind.DATETIME_STEP,
            doc = "Adds `INTERVAL count part`. A day that the new month lacks becomes its last.")
    public static DateTime add(DateTime datetime, long count, DatePart part) {
        DateTime result = moved(datetime, count, part);
        if (!Clock.inRange(result)) {
            throw Clock.overflow(DATETIME, datetime, " + ", count, part);
        }
        return result;
    }

    @SqlFunction(
            value = {"DATETIME_SUB", "DATE_SUB", "TIMESTAMP_SUB"},
            parts = Kind.DATETIME_STEP,
            doc = "Subtracts `INTERVAL count part`.")
    public static DateTime subtract(DateTime datetime, long count, DatePart part) {
        DateTime result = movedBack(datetime, count, part);
        if (!Clock.inRange(result)) {
            throw Clock.overflow(DATETIME, datetime, " - ", count, part);
        }
        return result;
    }

    @SqlFunction(
            value = {"DATETIME_DIFF", "DATE_DIFF", "TIMESTAMP_DIFF"},
            parts = Kind.DATETIME_PERIOD,
            doc = "How many boundaries of the part lie from `start` to `end`.")
    public static long diff(DateTime end, DateTime start, DatePart part) {
        return part.isClock()
                ? Clock.count(Clock.between(truncated(start, part), truncated(end, part)), part)
                : Days.between(Clock.days(start), Clock.days(end), part);
    }

    @SqlFunction(
            value = {"DATETIME_TRUNC", "DATE_TRUNC", "TIMESTAMP_TRUNC"},
            parts = Kind.DATETIME_PERIOD,
            doc = "The start of the period that holds the value.")
    public static DateTime trunc(DateTime datetime, DatePart part) {
        return checked(truncated(datetime, part));
    }

    static DateTime moved(DateTime value, long count, DatePart part) {
        if (part.nanos() != 0) {
            return Clock.add(value, Clock.duration(count, part));
        }
        long days = Days.add(Clock.days(value), Math.clamp(count, Integer.MIN_VALUE, Integer.MAX_VALUE), part);
        return Clock.at(days, Clock.nanoOfDay(value));
    }

    static DateTime movedBack(DateTime value, long count, DatePart part) {
        return part.nanos() != 0
                ? Clock.add(value, Clock.duration(count, part).negated())
                : moved(value, Clock.negated(count), part);
    }

    static DateTime truncated(DateTime value, DatePart part) {
        long nanos = Clock.nanoOfDay(value);
        return part.isClock()
                ? Clock.at(Clock.days(value), nanos - nanos % part.nanos())
                : Clock.at(Days.truncate(Clock.days(value), part), 0);
    }

    static DateTime checked(DateTime value) {
        return DateTime.of(value.seconds(), value.nanos());
    }
}
