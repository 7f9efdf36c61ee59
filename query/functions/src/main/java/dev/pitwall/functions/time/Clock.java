package dev.pitwall.functions.time;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.DatePart;
import java.time.Duration;

/** Arithmetic on seconds and nanoseconds, for the parts that have a fixed length. It checks no range. */
final class Clock {
    static final long NANOS_PER_SECOND = 1_000_000_000;
    static final long NANOS_PER_DAY = Days.SECONDS_PER_DAY * NANOS_PER_SECOND;

    /** Far outside every type's range, and far from overflowing. */
    private static final long TOO_FAR = 1L << 40;

    private Clock() {}

    static long days(DateTime value) {
        return Math.floorDiv(value.seconds(), Days.SECONDS_PER_DAY);
    }

    static long nanoOfDay(DateTime value) {
        return Math.floorMod(value.seconds(), Days.SECONDS_PER_DAY) * NANOS_PER_SECOND + value.nanos();
    }

    /** The nanoseconds may be negative, or more than a day's. */
    static DateTime at(long days, long nanos) {
        return new DateTime(
                days * Days.SECONDS_PER_DAY + Math.floorDiv(nanos, NANOS_PER_SECOND),
                Math.floorMod(nanos, NANOS_PER_SECOND));
    }

    static boolean inRange(DateTime value) {
        return value.seconds() >= Timestamp.MIN_SECONDS && value.seconds() <= Timestamp.MAX_SECONDS;
    }

    /** A field of a time of day. A part of a second counts all of the fraction. */
    static long extract(long nanoOfDay, DatePart part) {
        return switch (part) {
            case HOUR -> nanoOfDay / part.nanos();
            case MINUTE, SECOND -> nanoOfDay / part.nanos() % 60;
            default -> nanoOfDay % NANOS_PER_SECOND / part.nanos();
        };
    }

    /** The length of {@code count} parts. One too long to represent comes out as merely far too long. */
    static Duration duration(long count, DatePart part) {
        if (part.nanos() >= NANOS_PER_SECOND) {
            return Duration.ofSeconds(Math.clamp(count, -TOO_FAR, TOO_FAR) * (part.nanos() / NANOS_PER_SECOND));
        }
        long perSecond = NANOS_PER_SECOND / part.nanos();
        return Duration.ofSeconds(count / perSecond, count % perSecond * part.nanos());
    }

    static DateTime add(DateTime value, Duration length) {
        long nanos = value.nanos() + length.getNano();
        return new DateTime(value.seconds() + length.getSeconds() + nanos / NANOS_PER_SECOND, nanos % NANOS_PER_SECOND);
    }

    static Duration between(DateTime from, DateTime to) {
        return Duration.ofSeconds(to.seconds() - from.seconds(), to.nanos() - from.nanos());
    }

    /** How many whole parts fit in a length, rounded towards zero. */
    static long count(Duration length, DatePart part) {
        Duration size = length.abs();
        long sign = length.isNegative() ? -1 : 1;
        if (part.nanos() >= NANOS_PER_SECOND) {
            return sign * (size.toSeconds() / (part.nanos() / NANOS_PER_SECOND));
        }
        try {
            long whole = Math.multiplyExact(sign * size.getSeconds(), NANOS_PER_SECOND / part.nanos());
            return Math.addExact(whole, sign * (size.getNano() / part.nanos()));
        } catch (ArithmeticException _) {
            throw SqlException.outOfRange("INT64 overflow: " + length.toSeconds() + " seconds in units of " + part);
        }
    }

    static SqlException overflow(Type type, Object value, String operator, long count, DatePart part) {
        return overflow(type, value, operator, "INTERVAL " + count + " " + part);
    }

    static SqlException overflow(Type type, Object value, String operator, String operand) {
        return SqlException.outOfRange(type + " overflow: " + value + operator + operand);
    }

    /** The negation of a count. The one that has none is out of every range either way, but for nanoseconds. */
    static long negated(long count) {
        return -Math.max(count, -Long.MAX_VALUE);
    }
}
