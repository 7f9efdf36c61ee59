package dev.pitwall.functions.time;

import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.DatePart.Kind;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import java.math.BigInteger;
import java.time.Duration;

/** Functions on INTERVAL, whose months, days and time stay apart unless a function says otherwise. */
public final class IntervalFunctions {
    private static final long DAYS_PER_MONTH = 30;
    private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(Clock.NANOS_PER_SECOND);

    /** Out of range in every field, and far from overflowing. */
    private static final long TOO_MANY = 1L << 40;

    private IntervalFunctions() {}

    @SqlFunction(
            value = "$INTERVAL",
            parts = Kind.DATETIME_STEP,
            doc = "`INTERVAL count part`, or `INTERVAL text part [TO part]`.")
    public static Interval interval(long count, DatePart part) {
        long bounded = bounded(count);
        return switch (part) {
            case YEAR -> Interval.of(12 * bounded, 0, Duration.ZERO);
            case QUARTER -> Interval.of(3 * bounded, 0, Duration.ZERO);
            case MONTH -> Interval.of(bounded, 0, Duration.ZERO);
            case WEEK -> Interval.of(0, 7 * bounded, Duration.ZERO);
            case DAY -> Interval.of(0, bounded, Duration.ZERO);
            default -> Interval.of(0, 0, Clock.duration(count, part));
        };
    }

    @SqlFunction(value = "$INTERVAL", parts = Kind.DATETIME_STEP)
    public static Interval interval(Utf8 text, DatePart part) {
        return IntervalText.parse(text, part);
    }

    @SqlFunction(value = "$INTERVAL", parts = Kind.DATETIME_STEP)
    public static Interval interval(Utf8 text, DatePart from, DatePart to) {
        return IntervalText.parse(text, from, to);
    }

    @SqlFunction(value = "MAKE_INTERVAL", doc = "An interval from its fields.")
    public static Interval make(
            @Default(0) long year,
            @Default(0) long month,
            @Default(0) long day,
            @Default(0) long hour,
            @Default(0) long minute,
            @Default(0) long second) {
        long seconds = (bounded(hour) * 60 + bounded(minute)) * 60 + bounded(second);
        if (bounded(year) != year || bounded(hour) != hour || bounded(minute) != minute) {
            seconds = TOO_MANY; // Fields that were cut short must not cancel out.
        }
        return Interval.of(12 * bounded(year) + bounded(month), day, Duration.ofSeconds(seconds));
    }

    @SqlFunction(value = "$EXTRACT", parts = Kind.INTERVAL_FIELD, fallible = false)
    public static long extract(Interval interval, DatePart part) {
        Duration size = interval.time().abs();
        long sign = interval.time().isNegative() ? -1 : 1;
        return switch (part) {
            case YEAR -> interval.months() / 12;
            case MONTH -> interval.months() % 12;
            case DAY -> interval.days();
            case HOUR -> sign * size.toHours();
            default -> sign * Clock.extract(size.minusHours(size.toHours()).toNanos(), part);
        };
    }

    @SqlFunction(value = "JUSTIFY_DAYS", doc = "Turns each 30 days into a month, and gives months and days one sign.")
    public static Interval justifyDays(Interval interval) {
        long days = interval.months() * DAYS_PER_MONTH + interval.days();
        return Interval.of(days / DAYS_PER_MONTH, days % DAYS_PER_MONTH, interval.time());
    }

    @SqlFunction(value = "JUSTIFY_HOURS", doc = "Turns each 24 hours into a day, and gives days and time one sign.")
    public static Interval justifyHours(Interval interval) {
        return inDays(interval.months(), interval.time().plusDays(interval.days()));
    }

    @SqlFunction(
            value = "JUSTIFY_INTERVAL",
            doc = "Turns hours into days and days into months, and gives all one sign.")
    public static Interval justifyInterval(Interval interval) {
        Duration length = interval.time().plusDays(interval.months() * DAYS_PER_MONTH + interval.days());
        long months = Clock.count(length, DatePart.DAY) / DAYS_PER_MONTH;
        return inDays(months, length.minusDays(months * DAYS_PER_MONTH));
    }

    /** Divides each field, and carries what is left over into the next smaller one. */
    public static Interval quotient(long months, long days, BigInteger nanos, long divisor) {
        long allDays = days + months % divisor * DAYS_PER_MONTH;
        BigInteger carried = BigInteger.valueOf(allDays % divisor).multiply(BigInteger.valueOf(Clock.NANOS_PER_DAY));
        return Interval.of(
                months / divisor, allDays / divisor, duration(nanos.add(carried).divide(BigInteger.valueOf(divisor))));
    }

    /** The time field, which is too long for a {@code long} of nanoseconds. */
    public static BigInteger nanos(Interval interval) {
        Duration time = interval.time();
        return BigInteger.valueOf(time.getSeconds()).multiply(NANOS_PER_SECOND).add(BigInteger.valueOf(time.getNano()));
    }

    static Interval product(Interval interval, long factor) {
        return Interval.of(
                interval.months() * bounded(factor),
                interval.days() * bounded(factor),
                duration(nanos(interval).multiply(BigInteger.valueOf(factor))));
    }

    /** An interval with a length split into whole days and the rest. */
    static Interval inDays(long months, Duration length) {
        long days = Clock.count(length, DatePart.DAY);
        return Interval.of(months, days, length.minusDays(days));
    }

    private static Duration duration(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(NANOS_PER_SECOND);
        return Duration.ofSeconds(
                parts[0].bitLength() < Long.SIZE ? bounded(parts[0].longValue()) : TOO_MANY, parts[1].longValue());
    }

    private static long bounded(long count) {
        return Math.clamp(count, -TOO_MANY, TOO_MANY);
    }
}
