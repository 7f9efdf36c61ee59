package dev.pitwall.jdbc;

import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Wall-clock values as {@code java.sql}'s classes, and back.
 *
 * <p>Those classes hold an instant, and show it in a time zone on a calendar that is Julian before October 1582. So
 * values cross field by field, never as a count of days: the object then shows the same date in every zone and century.
 * A reading that the zone or the calendar skipped has no such object, and throws {@link DateTimeException}.
 */
final class LegacyTimes {
    private static final int NANOS_PER_MILLI = 1_000_000;

    private LegacyTimes() {}

    /** Where a zone skips midnight, the day's first moment stands for it. */
    static Date toDate(LocalDate date, @Nullable Calendar calendar) {
        Calendar fields = at(date.atStartOfDay(), calendar);
        if (fields.get(Calendar.DAY_OF_MONTH) != date.getDayOfMonth()) {
            throw skipped(fields);
        }
        return new Date(fields.getTimeInMillis());
    }

    static Time toTime(LocalTime time, @Nullable Calendar calendar) {
        if (time.getNano() % NANOS_PER_MILLI != 0) {
            throw new DateTimeException("java.sql.Time holds only milliseconds");
        }
        return new Time(toMillis(time.atDate(LocalDate.EPOCH), calendar));
    }

    static Timestamp toTimestamp(LocalDateTime dateTime, @Nullable Calendar calendar) {
        Timestamp timestamp = new Timestamp(toMillis(dateTime, calendar));
        timestamp.setNanos(dateTime.getNano());
        return timestamp;
    }

    /** What a {@link Date} or a {@link Time} shows, to the millisecond. */
    static LocalDateTime toLocal(java.util.Date value, @Nullable Calendar calendar) {
        Calendar fields = gregorian(calendar);
        fields.setTime(value);
        return read(fields);
    }

    private static long toMillis(LocalDateTime dateTime, @Nullable Calendar calendar) {
        Calendar fields = at(dateTime, calendar);
        if (!read(fields).withNano(0).equals(dateTime.withNano(0))) {
            throw skipped(fields);
        }
        return fields.getTimeInMillis();
    }

    private static Calendar at(LocalDateTime value, @Nullable Calendar calendar) {
        Calendar fields = gregorian(calendar);
        fields.clear();
        fields.set(
                value.getYear(),
                value.getMonthValue() - 1,
                value.getDayOfMonth(),
                value.getHour(),
                value.getMinute(),
                value.getSecond());
        fields.set(Calendar.MILLISECOND, value.getNano() / NANOS_PER_MILLI);
        return fields;
    }

    private static LocalDateTime read(Calendar fields) {
        int year = fields.get(Calendar.YEAR);
        return LocalDateTime.of(
                fields.get(Calendar.ERA) == GregorianCalendar.AD ? year : 1 - year,
                fields.get(Calendar.MONTH) + 1,
                fields.get(Calendar.DAY_OF_MONTH),
                fields.get(Calendar.HOUR_OF_DAY),
                fields.get(Calendar.MINUTE),
                fields.get(Calendar.SECOND),
                fields.get(Calendar.MILLISECOND) * NANOS_PER_MILLI);
    }

    /** Of the caller's calendar, the zone and the end of the Julian years count, but not, say, a Buddhist era. */
    private static Calendar gregorian(@Nullable Calendar calendar) {
        GregorianCalendar fields =
                new GregorianCalendar(calendar == null ? TimeZone.getDefault() : calendar.getTimeZone(), Locale.ROOT);
        if (calendar instanceof GregorianCalendar given) {
            fields.setGregorianChange(given.getGregorianChange());
        }
        return fields;
    }

    private static DateTimeException skipped(Calendar fields) {
        return new DateTimeException(
                "the calendar of java.sql skips it in " + fields.getTimeZone().getID());
    }
}
