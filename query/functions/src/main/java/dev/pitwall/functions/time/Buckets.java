package dev.pitwall.functions.time;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** The start of the bucket that holds a moment, where buckets of one width run both ways from an origin. */
public final class Buckets {
    private static final LocalDateTime ORIGIN = LocalDateTime.of(1950, 1, 1, 0, 0);
    private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(1_000_000_000);

    private Buckets() {}

    @SqlFunction(
            value = {"DATE_BUCKET", "DATETIME_BUCKET", "TIMESTAMP_BUCKET"},
            doc = "The start of the bucket that holds the value. Buckets are months or days wide, and one starts at"
                    + " `origin`, or on 1950-01-01.")
    public static Date bucket(Date date, Interval width) {
        return bucket(date, width, Date.of(ORIGIN.toLocalDate()));
    }

    @SqlFunction({"DATE_BUCKET", "DATETIME_BUCKET", "TIMESTAMP_BUCKET"})
    public static Date bucket(Date date, Interval width, Date origin) {
        if (!width.time().isZero()) {
            throw SqlException.outOfRange("The width of a bucket of dates must be months or days, not " + width);
        }
        return Date.of(start(
                        date.toLocalDate().atStartOfDay(),
                        width,
                        origin.toLocalDate().atStartOfDay())
                .toLocalDate());
    }

    @SqlFunction(
            value = {"DATETIME_BUCKET", "DATE_BUCKET", "TIMESTAMP_BUCKET"},
            doc = "As `DATE_BUCKET`. The width may also be a time.")
    public static DateTime bucket(DateTime datetime, Interval width) {
        return bucket(datetime, width, DateTime.of(ORIGIN));
    }

    @SqlFunction({"DATETIME_BUCKET", "DATE_BUCKET", "TIMESTAMP_BUCKET"})
    public static DateTime bucket(DateTime datetime, Interval width, DateTime origin) {
        return DateTime.of(start(datetime.toLocalDateTime(), width, origin.toLocalDateTime()));
    }

    @SqlFunction(
            value = {"TIMESTAMP_BUCKET", "DATE_BUCKET", "DATETIME_BUCKET"},
            doc = "As `DATE_BUCKET`. The width is a time, or days of 24 hours.")
    public static Timestamp bucket(Timestamp timestamp, Interval width, CallContext context) {
        return bucket(
                timestamp,
                width,
                Timestamp.of(ORIGIN.atZone(context.environment().timeZone()).toInstant()));
    }

    @SqlFunction({"TIMESTAMP_BUCKET", "DATE_BUCKET", "DATETIME_BUCKET"})
    public static Timestamp bucket(Timestamp timestamp, Interval width, Timestamp origin) {
        if (width.months() != 0) {
            throw SqlException.outOfRange("The width of a bucket of timestamps cannot have months: " + width);
        }
        checkWidth(width);
        Duration elapsed =
                Duration.ofSeconds(timestamp.seconds() - origin.seconds(), timestamp.nanos() - origin.nanos());
        return Timestamp.of(timestamp.toInstant().minus(intoBucket(elapsed, width)));
    }

    private static LocalDateTime start(LocalDateTime moment, Interval width, LocalDateTime origin) {
        checkWidth(width);
        if (width.months() == 0) {
            Duration elapsed = Duration.ofSeconds(
                    origin.withNano(0).until(moment.withNano(0), ChronoUnit.SECONDS),
                    moment.getNano() - origin.getNano());
            return moment.minus(intoBucket(elapsed, width));
        }
        long months = 12L * (moment.getYear() - origin.getYear()) + moment.getMonthValue() - origin.getMonthValue();
        long whole = months - Math.floorMod(months, width.months());
        LocalDateTime start = origin.plusMonths(whole);
        return start.isAfter(moment) ? origin.plusMonths(whole - width.months()) : start;
    }

    /** How far into its bucket a moment lies that comes so long after the origin. */
    private static Duration intoBucket(Duration elapsed, Interval width) {
        Duration length = width.time().plusDays(width.days());
        if (length.toNanosPart() == 0) {
            return Duration.ofSeconds(Math.floorMod(elapsed.toSeconds(), length.toSeconds()), elapsed.toNanosPart());
        }
        BigInteger[] parts = nanos(elapsed).mod(nanos(length)).divideAndRemainder(NANOS_PER_SECOND);
        return Duration.ofSeconds(parts[0].longValue(), parts[1].longValue());
    }

    private static BigInteger nanos(Duration duration) {
        return BigInteger.valueOf(duration.toSeconds())
                .multiply(NANOS_PER_SECOND)
                .add(BigInteger.valueOf(duration.toNanosPart()));
    }

    private static void checkWidth(Interval width) {
        int months = Long.signum(width.months());
        int days = Long.signum(width.days());
        int time = Integer.signum(width.time().compareTo(Duration.ZERO));
        if (months < 0 || days < 0 || time < 0 || months + days + time != 1) {
            throw SqlException.outOfRange("Invalid bucket width: " + width)
                    .because("It must be positive, and have only one of months, days and a time.");
        }
    }
}
