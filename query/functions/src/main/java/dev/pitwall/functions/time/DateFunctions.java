package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;

/** Functions on DATE. */
public final class DateFunctions {
    private DateFunctions() {}

    @SqlFunction(
            value = "CURRENT_DATE",
            stability = Stability.STATEMENT,
            fallible = false,
            doc = "The date on which the statement started.")
    public static Date currentDate(CallContext context) {
        return currentDate(Zone.of(context), context);
    }

    @SqlFunction(value = "CURRENT_DATE", stability = Stability.STATEMENT, fallible = false)
    public static Date currentDate(Zone timeZone, CallContext context) {
        return date(context.environment().now(), timeZone);
    }

    @SqlFunction(value = "DATE", doc = "A date from its fields, or the date of another value.")
    public static Date date(long year, long month, long day) {
        if (year < 1 || year > 9999 || !Days.exists(year, month, day)) {
            throw SqlException.outOfRange("Invalid DATE: year " + year + ", month " + month + ", day " + day);
        }
        return new Date(Days.of((int) year, (int) month, (int) day));
    }

    @SqlFunction(value = "DATE", fallible = false)
    public static Date date(Date date) {
        return date;
    }

    @SqlFunction("DATE")
    public static Date date(Utf8 timestamp, CallContext context) {
        return Date.of(Clock.days(TimeText.parseLocalTime(timestamp, Zone.of(context), DATE)));
    }

    @SqlFunction(
            value = {"DATE", "$EXTRACT_DATE"},
            fallible = false)
    public static Date date(DateTime datetime) {
        return new Date(Clock.days(datetime));
    }

    @SqlFunction({"DATE", "$EXTRACT_DATE"})
    public static Date date(Timestamp timestamp, CallContext context) {
        return date(timestamp, Zone.of(context));
    }

    @SqlFunction({"DATE", "$EXTRACT_DATE"})
    public static Date date(Timestamp timestamp, Zone timeZone) {
        return Date.of(Clock.days(timeZone.localTime(timestamp)));
    }

    @SqlFunction(
            value = "$EXTRACT",
            parts = Kind.DATE_FIELD,
            fallible = false,
            doc = "`EXTRACT(part FROM value [AT TIME ZONE zone])`. The part may also be DATE, TIME or DATETIME.")
    public static long extract(Date date, DatePart part) {
        return Days.extract(date.days(), part);
    }

    @SqlFunction(
            value = {"DATE_ADD", "ADDDATE"},
            parts = Kind.DATE_STEP,
            doc = "Adds `INTERVAL count part`. A day that the new month lacks becomes its last.")
    public static Date add(Date date, long count, DatePart part) {
        return moved(date.days(), count, part, " + ", count);
    }

    @SqlFunction(
            value = {"DATE_SUB", "SUBDATE"},
            parts = Kind.DATE_STEP,
            doc = "Subtracts `INTERVAL count part`.")
    public static Date subtract(Date date, long count, DatePart part) {
        return moved(date.days(), Clock.negated(count), part, " - ", count);
    }

    @SqlFunction("$ADD")
    public static Date addDays(Date date, long days) {
        return add(date, days, DatePart.DAY);
    }

    @SqlFunction("$ADD")
    public static Date addToDays(long days, Date date) {
        return add(date, days, DatePart.DAY);
    }

    @SqlFunction("$SUBTRACT")
    public static Date subtractDays(Date date, long days) {
        return subtract(date, days, DatePart.DAY);
    }

    @SqlFunction(
            value = "DATE_DIFF",
            parts = Kind.DATE_PERIOD,
            fallible = false,
            doc = "How many boundaries of the part lie from `start` to `end`.")
    public static long diff(Date end, Date start, DatePart part) {
        return Days.between(start.days(), end.days(), part);
    }

    @SqlFunction(value = "DATE_TRUNC", parts = Kind.DATE_PERIOD, doc = "The start of the period that holds the value.")
    public static Date trunc(Date date, DatePart part) {
        return Date.of(Days.truncate(date.days(), part));
    }

    @SqlFunction(
            value = "LAST_DAY",
            fallible = false,
            doc = "The last day of the period, a month unless given, that holds the value.")
    public static Date lastDay(Date date) {
        return lastDay(date, DatePart.MONTH);
    }

    @SqlFunction(value = "LAST_DAY", parts = Kind.DAYS)
    public static Date lastDay(Date date, DatePart part) {
        return Date.of(Days.last(date.days(), part));
    }

    @SqlFunction(value = "LAST_DAY", fallible = false)
    public static Date lastDay(DateTime datetime) {
        return lastDay(date(datetime));
    }

    @SqlFunction(value = "LAST_DAY", parts = Kind.DAYS)
    public static Date lastDay(DateTime datetime, DatePart part) {
        return lastDay(date(datetime), part);
    }

    @SqlFunction(value = "UNIX_DATE", fallible = false, doc = "The days since 1970-01-01.")
    public static long unixDate(Date date) {
        return date.days();
    }

    @SqlFunction(value = "DATE_FROM_UNIX_DATE", doc = "The date that is so many days after 1970-01-01.")
    public static Date fromUnixDate(long days) {
        return Date.of(days);
    }

    private static Date moved(long days, long count, DatePart part, String operator, long written) {
        long result = Days.add(days, Math.clamp(count, Integer.MIN_VALUE, Integer.MAX_VALUE), part);
        if (result < Date.MIN_DAYS || result > Date.MAX_DAYS) {
            throw Clock.overflow(DATE, new Date(days), operator, written, part);
        }
        return new Date(result);
    }
}
