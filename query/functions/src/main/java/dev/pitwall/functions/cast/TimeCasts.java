package dev.pitwall.functions.cast;

import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.time.DateFunctions;
import dev.pitwall.functions.time.DateTimeFunctions;
import dev.pitwall.functions.time.IntervalText;
import dev.pitwall.functions.time.TimeFunctions;
import dev.pitwall.functions.time.TimeText;
import dev.pitwall.functions.time.TimestampFunctions;
import dev.pitwall.functions.time.Zone;

/** Casts of dates, times and intervals. A TIMESTAMP is read and shown in the default time zone. */
public final class TimeCasts {
    private TimeCasts() {}

    @SqlFunction(
            value = {"$CAST", "STRING"},
            fallible = false)
    public static Utf8 dateToString(Date value) {
        return Utf8.of(value.toString());
    }

    @SqlFunction(
            value = {"$CAST", "STRING"},
            fallible = false)
    public static Utf8 timeToString(Time value) {
        return Utf8.of(TimeText.of(value));
    }

    @SqlFunction(
            value = {"$CAST", "STRING"},
            fallible = false)
    public static Utf8 dateTimeToString(DateTime value) {
        return Utf8.of(TimeText.of(value));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 timestampToString(Timestamp value, CallContext context) {
        return Utf8.of(TimeText.of(value, Zone.of(context)));
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Utf8 intervalToString(Interval value) {
        return Utf8.of(IntervalText.of(value));
    }

    @SqlFunction("$CAST")
    public static Date stringToDate(Utf8 text) {
        return TimeText.parseDate(text);
    }

    @SqlFunction("$CAST")
    public static Time stringToTime(Utf8 text) {
        return TimeText.parseTime(text);
    }

    @SqlFunction("$CAST")
    public static DateTime stringToDateTime(Utf8 text) {
        return TimeText.parseDateTime(text);
    }

    @SqlFunction("$CAST")
    public static Timestamp stringToTimestamp(Utf8 text, CallContext context) {
        return TimestampFunctions.timestamp(text, context);
    }

    @SqlFunction("$CAST")
    public static Interval stringToInterval(Utf8 text) {
        return IntervalText.parse(text);
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static DateTime dateToDateTime(Date value) {
        return DateTimeFunctions.dateTime(value);
    }

    @SqlFunction("$CAST")
    public static Timestamp dateToTimestamp(Date value, CallContext context) {
        return TimestampFunctions.timestamp(value, context);
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Date dateTimeToDate(DateTime value) {
        return DateFunctions.date(value);
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Time dateTimeToTime(DateTime value) {
        return TimeFunctions.time(value);
    }

    @SqlFunction("$CAST")
    public static Timestamp dateTimeToTimestamp(DateTime value, CallContext context) {
        return TimestampFunctions.timestamp(value, context);
    }

    @SqlFunction("$CAST")
    public static Date timestampToDate(Timestamp value, CallContext context) {
        return DateFunctions.date(value, context);
    }

    @SqlFunction(value = "$CAST", fallible = false)
    public static Time timestampToTime(Timestamp value, CallContext context) {
        return TimeFunctions.time(value, context);
    }

    @SqlFunction("$CAST")
    public static DateTime timestampToDateTime(Timestamp value, CallContext context) {
        return DateTimeFunctions.dateTime(value, context);
    }
}
