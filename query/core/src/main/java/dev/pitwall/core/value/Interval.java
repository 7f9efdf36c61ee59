package dev.pitwall.core.value;

import dev.pitwall.core.error.SqlException;
import java.time.Duration;

/**
 * An INTERVAL: months, days and nanoseconds, each with its own sign.
 *
 * <p>Intervals compare by length, with 30 days to a month and 24 hours to a day, so the length is what is stored.
 *
 * @param lengthMicros the whole length, rounded down
 * @param parts from the top: the nanoseconds that the rounding left, the months, and the days
 */
public record Interval(long lengthMicros, long parts) {
    /** The bits of {@code parts} that belong to the length. */
    public static final long LENGTH_BITS = -1L << 48;

    private static final long MAX_MONTHS = 10_000 * 12;
    private static final long MAX_DAYS = 10_000 * 366;
    private static final long MICROS_PER_DAY = 86_400_000_000L;
    private static final Duration MAX_TIME = Duration.ofDays(MAX_DAYS);
    private static final int PART_BITS = 24;
    private static final long PART_MASK = (1L << PART_BITS) - 1;

    public static Interval of(long months, long days, Duration time) {
        if (months < -MAX_MONTHS
                || months > MAX_MONTHS
                || days < -MAX_DAYS
                || days > MAX_DAYS
                || time.compareTo(MAX_TIME) > 0
                || time.compareTo(MAX_TIME.negated()) < 0) {
            throw SqlException.outOfRange("INTERVAL has a part longer than 10,000 years");
        }
        long micros = time.getSeconds() * 1_000_000 + time.getNano() / 1000;
        long nanos = time.getNano() % 1000;
        return new Interval(
                (months * 30 + days) * MICROS_PER_DAY + micros,
                (nanos << (2 * PART_BITS)) | ((months & PART_MASK) << PART_BITS) | (days & PART_MASK));
    }

    public long months() {
        return (parts << (Long.SIZE - 2 * PART_BITS)) >> (Long.SIZE - PART_BITS);
    }

    public long days() {
        return (parts << (Long.SIZE - PART_BITS)) >> (Long.SIZE - PART_BITS);
    }

    /** The hours, minutes, seconds and nanoseconds. */
    public Duration time() {
        long micros = lengthMicros - (months() * 30 + days()) * MICROS_PER_DAY;
        return Duration.ofSeconds(micros / 1_000_000, micros % 1_000_000 * 1000 + (parts >>> (2 * PART_BITS)));
    }

    /** ISO 8601 with a sign on each part, such as {@code P1Y2M-3DT4H5M6.7S}. */
    @Override
    public String toString() {
        String date = part(months() / 12, "Y") + part(months() % 12, "M") + part(days(), "D");
        String time = time().isZero() ? "" : time().toString().substring(1);
        return date.isEmpty() && time.isEmpty() ? "P0Y" : "P" + date + time;
    }

    private static String part(long count, String unit) {
        return count == 0 ? "" : count + unit;
    }
}
