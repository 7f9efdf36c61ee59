package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.SqlFunction;
import java.time.Duration;

/** The arithmetic operators that take or give an INTERVAL. */
public final class IntervalOperators {
    private IntervalOperators() {}

    @SqlFunction("$ADD")
    public static Interval add(Interval a, Interval b) {
        return Interval.of(
                a.months() + b.months(), a.days() + b.days(), a.time().plus(b.time()));
    }

    @SqlFunction("$ADD")
    public static DateTime add(Date date, Interval interval) {
        return add(DateTimeFunctions.dateTime(date), interval);
    }

    @SqlFunction("$ADD")
    public static DateTime add(DateTime datetime, Interval interval) {
        DateTime result = DateTimeFunctions.moved(datetime, interval.months(), DatePart.MONTH);
        result = Clock.add(result, interval.time().plusDays(interval.days()));
        if (!Clock.inRange(result)) {
            throw Clock.overflow(DATETIME, datetime, " + INTERVAL ", IntervalText.of(interval));
        }
        return result;
    }

    @SqlFunction("$ADD")
    public static Timestamp add(Timestamp timestamp, Interval interval) {
        if (interval.months() != 0) {
            throw SqlException.outOfRange(
                            "A TIMESTAMP cannot move by months or years: INTERVAL " + IntervalText.of(interval))
                    .hint("Their length depends on the time zone. Convert it with DATETIME(timestamp, zone) first.");
        }
        DateTime result =
                Clock.add(TimestampFunctions.inUtc(timestamp), interval.time().plusDays(interval.days()));
        if (!Clock.inRange(result)) {
            throw Clock.overflow(TIMESTAMP, timestamp, " + INTERVAL ", IntervalText.of(interval));
        }
        return new Timestamp(result.seconds(), result.nanos());
    }

    @SqlFunction("$ADD")
    public static DateTime addTo(Interval interval, Date date) {
        return add(date, interval);
    }

    @SqlFunction("$ADD")
    public static DateTime addTo(Interval interval, DateTime datetime) {
        return add(datetime, interval);
    }

    @SqlFunction("$ADD")
    public static Timestamp addTo(Interval interval, Timestamp timestamp) {
        return add(timestamp, interval);
    }

    @SqlFunction("$SUBTRACT")
    public static Interval subtract(Interval a, Interval b) {
        return add(a, negate(b));
    }

    @SqlFunction("$SUBTRACT")
    public static DateTime subtract(Date date, Interval interval) {
        return add(date, negate(interval));
    }

    @SqlFunction("$SUBTRACT")
    public static DateTime subtract(DateTime datetime, Interval interval) {
        return add(datetime, negate(interval));
    }

    @SqlFunction("$SUBTRACT")
    public static Timestamp subtract(Timestamp timestamp, Interval interval) {
        return add(timestamp, negate(interval));
    }

    @SqlFunction(value = "$SUBTRACT", fallible = false)
    public static Interval subtract(Date a, Date b) {
        return Interval.of(0, a.days() - b.days(), Duration.ZERO);
    }

    @SqlFunction(value = "$SUBTRACT", fallible = false)
    public static Interval subtract(Time a, Time b) {
        return Interval.of(0, 0, Duration.ofNanos(a.nanos() - b.nanos()));
    }

    @SqlFunction(value = "$SUBTRACT", fallible = false)
    public static Interval subtract(DateTime a, DateTime b) {
        return IntervalFunctions.inDays(0, Clock.between(b, a));
    }

    @SqlFunction(value = "$SUBTRACT", fallible = false)
    public static Interval subtract(Timestamp a, Timestamp b) {
        return Interval.of(0, 0, Clock.between(TimestampFunctions.inUtc(b), TimestampFunctions.inUtc(a)));
    }

    @SqlFunction(value = "$NEGATE", fallible = false)
    public static Interval negate(Interval interval) {
        return Interval.of(-interval.months(), -interval.days(), interval.time().negated());
    }

    @SqlFunction("$MULTIPLY")
    public static Interval multiply(Interval interval, long factor) {
        return IntervalFunctions.product(interval, factor);
    }

    @SqlFunction("$MULTIPLY")
    public static Interval multiplyBy(long factor, Interval interval) {
        return IntervalFunctions.product(interval, factor);
    }

    @SqlFunction("$DIVIDE")
    public static Interval divide(Interval interval, long divisor) {
        if (divisor == 0) {
            throw SqlException.outOfRange("Division by zero: INTERVAL " + IntervalText.of(interval) + " / 0");
        }
        return IntervalFunctions.quotient(
                interval.months(), interval.days(), IntervalFunctions.nanos(interval), divisor);
    }
}
