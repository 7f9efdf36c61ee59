package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;

/** Functions on TIMESTAMP. Each that needs a time zone has an overload that takes the default one. */
public final class TimestampFunctions {
    private static final DateTime EPOCH = new DateTime(0, 0);

    private TimestampFunctions() {}

    @SqlFunction(
            value = "CURRENT_TIMESTAMP",
            stability = Stability.STATEMENT,
            fallible = false,
            doc = "When the statement started.")
    public static Timestamp currentTimestamp(CallContext context) {
        return context.environment().now();
    }

    @SqlFunction(value = "TIMESTAMP", doc = "The instant at which clocks in a time zone show the value.")
    public static Timestamp timestamp(Utf8 text, CallContext context) {
        return TimeText.parseTimestamp(text, Zone.of(context), true);
    }

    @SqlFunction("TIMESTAMP")
    public static Timestamp timestamp(Utf8 text, Zone timeZone) {
        return TimeText.parseTimestamp(text, timeZone, false);
    }

    @SqlFunction("TIMESTAMP")
    public static Timestamp timestamp(Date date, CallContext context) {
        return timestamp(date, Zone.of(context));
    }

    @SqlFunction("TIMESTAMP")
    public static Timestamp timestamp(Date date, Zone timeZone) {
        return timeZone.instantOf(DateTimeFunctions.dateTime(date));
    }

    @SqlFunction("TIMESTAMP")
    public static Timestamp timestamp(DateTime datetime, CallContext context) {
        return timestamp(datetime, Zone.of(context));
    }

    @SqlFunction("TIMESTAMP")
    public static Timestamp timestamp(DateTime datetime, Zone timeZone) {
        return timeZone.instantOf(datetime);
    }

    @SqlFunction(
            value = {
                "TIMESTAMP",
                "TIMESTAMP_FROM_UNIX_SECONDS",
                "TIMESTAMP_FROM_UNIX_MILLIS",
                "TIMESTAMP_FROM_UNIX_MICROS"
            },
            fallible = false)
    public static Timestamp timestamp(Timestamp timestamp) {
        return timestamp;
    }

    @SqlFunction(
            value = "STRING",
            fallible = false,
            doc = "A timestamp, in a time zone, or a date or time as text; or the text of a JSON string.")
    public static Utf8 string(Timestamp timestamp, CallContext context) {
        return string(timestamp, Zone.of(context));
    }

    @SqlFunction(value = "STRING", fallible = false)
    public static Utf8 string(Timestamp timestamp, Zone timeZone) {
        return Utf8.of(TimeText.of(timestamp, timeZone));
    }

    @SqlFunction(value = "$EXTRACT", parts = Kind.DATETIME_FIELD, fallible = false)
    public static long extract(Timestamp timestamp, DatePart part, CallContext context) {
        return extract(timestamp, part, Zone.of(context));
    }

    @SqlFunction(value = "$EXTRACT", parts = Kind.DATETIME_FIELD, fallible = false)
    public static long extract(Timestamp timestamp, DatePart part, Zone timeZone) {
        return DateTimeFunctions.extract(timeZone.localTime(timestamp), part);
    }

    @SqlFunction(
            value = {"TIMESTAMP_ADD", "DATE_ADD", "DATETIME_ADD"},
            parts = Kind.DURATION,
            doc = "Adds `INTERVAL count part`. A day is 24 hours.")
    public static Timestamp add(Timestamp timestamp, long count, DatePart part) {
        DateTime result = DateTimeFunctions.moved(inUtc(timestamp), count, part);
        if (!Clock.inRange(result)) {
            throw Clock.overflow(TIMESTAMP, timestamp, " + ", count, part);
        }
        return new Timestamp(result.seconds(), result.nanos());
    }

    @SqlFunction(
            value = {"TIMESTAMP_SUB", "DATE_SUB", "DATETIME_SUB"},
            parts = Kind.DURATION,
            doc = "Subtracts `INTERVAL count part`. A day is 24 hours.")
    public static Timestamp subtract(Timestamp timestamp, long count, DatePart part) {
        DateTime result = DateTimeFunctions.movedBack(inUtc(timestamp), count, part);
        if (!Clock.inRange(result)) {
            throw Clock.overflow(TIMESTAMP, timestamp, " - ", count, part);
        }
        return new Timestamp(result.seconds(), result.nanos());
    }

    @SqlFunction(
            value = {"TIMESTAMP_DIFF", "DATE_DIFF", "DATETIME_DIFF"},
            parts = Kind.DURATION,
            doc = "How many whole parts pass from `start` to `end`.")
    public static long diff(Timestamp end, Timestamp start, DatePart part) {
        return Clock.count(Clock.between(inUtc(start), inUtc(end)), part);
    }

    @SqlFunction(
            value = {"TIMESTAMP_TRUNC", "DATE_TRUNC", "DATETIME_TRUNC"},
            parts = Kind.DATETIME_PERIOD,
            doc = "The start of the period that holds the value, in a time zone.")
    public static Timestamp trunc(Timestamp timestamp, DatePart part, CallContext context) {
        return trunc(timestamp, part, Zone.of(context));
    }

    @SqlFunction(
            value = {"TIMESTAMP_TRUNC", "DATE_TRUNC", "DATETIME_TRUNC"},
            parts = Kind.DATETIME_PERIOD)
    public static Timestamp trunc(Timestamp timestamp, DatePart part, Zone timeZone) {
        DateTime local = timeZone.localTime(timestamp);
        DateTime start = DateTimeFunctions.truncated(local, part);
        // Going back by the time passed keeps apart the two hours that share a reading when clocks are put back.
        return part.isClock()
                ? Timestamp.of(timestamp.seconds() - (local.seconds() - start.seconds()), start.nanos())
                : timeZone.instantOf(start);
    }

    @SqlFunction(value = "UNIX_SECONDS", fallible = false, doc = "The seconds since 1970 in UTC, rounded down.")
    public static long unixSeconds(Timestamp timestamp) {
        return timestamp.seconds();
    }

    @SqlFunction(value = "UNIX_MILLIS", fallible = false, doc = "The milliseconds since 1970 in UTC, rounded down.")
    public static long unixMillis(Timestamp timestamp) {
        return timestamp.seconds() * 1_000 + timestamp.nanos() / 1_000_000;
    }

    @SqlFunction(value = "UNIX_MICROS", fallible = false, doc = "The microseconds since 1970 in UTC, rounded down.")
    public static long unixMicros(Timestamp timestamp) {
        return timestamp.seconds() * 1_000_000 + timestamp.nanos() / 1_000;
    }

    @SqlFunction(
            value = {"TIMESTAMP_SECONDS", "TIMESTAMP_FROM_UNIX_SECONDS"},
            doc = "The instant so many seconds after 1970 began in UTC.")
    public static Timestamp fromSeconds(long seconds) {
        return Timestamp.of(seconds, 0);
    }

    @SqlFunction(
            value = {"TIMESTAMP_MILLIS", "TIMESTAMP_FROM_UNIX_MILLIS"},
            doc = "The instant so many milliseconds after 1970 began in UTC.")
    public static Timestamp fromMillis(long milliseconds) {
        return sinceEpoch(milliseconds, DatePart.MILLISECOND);
    }

    @SqlFunction(
            value = {"TIMESTAMP_MICROS", "TIMESTAMP_FROM_UNIX_MICROS"},
            doc = "The instant so many microseconds after 1970 began in UTC.")
    public static Timestamp fromMicros(long microseconds) {
        return sinceEpoch(microseconds, DatePart.MICROSECOND);
    }

    static DateTime inUtc(Timestamp timestamp) {
        return new DateTime(timestamp.seconds(), timestamp.nanos());
    }

    private static Timestamp sinceEpoch(long count, DatePart part) {
        DateTime result = DateTimeFunctions.moved(EPOCH, count, part);
        return Timestamp.of(result.seconds(), result.nanos());
    }
}
