package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.TextCursor;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The text forms of dates and times, as CAST and literals write and read them. */
public final class TimeText {
    /** A timestamp as it was written. */
    private record Reading(DateTime clock, @Nullable Zone zone) {}

    private TimeText() {}

    public static String of(Time time) {
        long seconds = time.nanos() / Clock.NANOS_PER_SECOND;
        return padded(seconds / 3600, 2) + ":" + padded(seconds / 60 % 60, 2) + ":" + padded(seconds % 60, 2)
                + fraction(time.nanos() % Clock.NANOS_PER_SECOND);
    }

    public static String of(DateTime value) {
        LocalDate date = LocalDate.ofEpochDay(Clock.days(value));
        return padded(date.getYear(), 4) + "-" + padded(date.getMonthValue(), 2) + "-" + padded(date.getDayOfMonth(), 2)
                + " " + of(new Time(Clock.nanoOfDay(value)));
    }

    public static String of(Timestamp instant, Zone zone) {
        int minutes = offsetMinutes(instant, zone);
        String offset = offset(minutes, ":");
        return of(shifted(instant, minutes)) + (minutes % 60 == 0 ? offset.substring(0, "+00".length()) : offset);
    }

    public static Date parseDate(Utf8 text) {
        TextCursor cursor = new TextCursor(text, DATE);
        long days = readDate(cursor, 4);
        cursor.require(cursor.atEnd() && days >= Date.MIN_DAYS && days <= Date.MAX_DAYS);
        return new Date(days);
    }

    public static Time parseTime(Utf8 text) {
        TextCursor cursor = new TextCursor(text, TIME);
        long nanos = readTime(cursor);
        cursor.expectEnd();
        return new Time(nanos % Clock.NANOS_PER_DAY);
    }

    public static DateTime parseDateTime(Utf8 text) {
        TextCursor cursor = new TextCursor(text, DATETIME);
        long days = readDate(cursor, 4);
        DateTime value = Clock.at(days, cursor.skip(' ') || cursor.skipWord("T") ? readTime(cursor) : 0);
        cursor.require(cursor.atEnd() && Clock.inRange(value));
        return value;
    }

    /** Reads a timestamp in the given zone, or in the one that the text names if {@code mayNameZone}. */
    public static Timestamp parseTimestamp(Utf8 text, Zone zone, boolean mayNameZone) {
        TextCursor cursor = new TextCursor(text, TIMESTAMP);
        Reading reading = readTimestamp(cursor);
        if (reading.zone() != null && !mayNameZone) {
            throw cursor.invalid().because("The text cannot name a time zone when one is given beside it.");
        }
        return (reading.zone() == null ? zone : reading.zone()).instantOf(reading.clock());
    }

    /** What clocks in the given zone show at the timestamp that the text spells. Errors speak of {@code type}. */
    static DateTime parseLocalTime(Utf8 text, Zone zone, Type type) {
        Reading reading = readTimestamp(new TextCursor(text, type));
        return reading.zone() == null
                ? reading.clock()
                : zone.localTime(reading.zone().instantOf(reading.clock()));
    }

    /** What a clock shows that is so many minutes ahead of UTC. */
    static DateTime shifted(Timestamp instant, int minutes) {
        return new DateTime(instant.seconds() + minutes * 60L, instant.nanos());
    }

    /** The zone's offset in whole minutes. Text has no room for the seconds that some zones had long ago. */
    static int offsetMinutes(Timestamp instant, Zone zone) {
        return zone.offsetAt(instant) / 60;
    }

    static String offset(int minutes, String separator) {
        return (minutes < 0 ? "-" : "+")
                + padded(Math.abs(minutes) / 60, 2)
                + separator
                + padded(Math.abs(minutes) % 60, 2);
    }

    /** Nothing, or a point and as many groups of three digits as it takes. */
    static String fraction(long nanos) {
        int digits = nanos % 1_000_000 == 0 ? 3 : nanos % 1_000 == 0 ? 6 : 9;
        return nanos == 0 ? "" : "." + padded(nanos, 9).substring(0, digits);
    }

    static String padded(long number, int width) {
        String digits = Long.toString(number);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }

    private static Reading readTimestamp(TextCursor cursor) {
        long days = readDate(cursor, 5);
        long nanos = 0;
        boolean spaced = cursor.skip(' ');
        if (spaced ? cursor.atDigit() : cursor.skipWord("T")) {
            nanos = readTime(cursor);
            spaced = cursor.skip(' ');
        }
        DateTime clock = Clock.at(days, nanos);
        if (cursor.atEnd()) {
            cursor.require(!spaced);
            return new Reading(clock, null);
        }
        String name = cursor.rest();
        cursor.require(spaced || cursor.at('+') || cursor.at('-') || cursor.skipWord("Z") || cursor.skipWord("UTC"));
        return new Reading(clock, new Zone(name.equalsIgnoreCase("Z") ? ZoneOffset.UTC : Zone.parse(name)));
    }

    /** The year 0 passes, and with five digits 10000, since a timestamp in range may be written with them. */
    private static long readDate(TextCursor cursor, int yearDigits) {
        int year = (int) cursor.number(4, yearDigits);
        cursor.expect('-');
        int month = cursor.field(2, 1, 12);
        cursor.expect('-');
        int day = cursor.field(2, 1, 31);
        cursor.require(Days.exists(year, month, day));
        return Days.of(year, month, day);
    }

    /** The nanoseconds since midnight. A leap second is the start of the next minute. */
    private static long readTime(TextCursor cursor) {
        long hour = cursor.field(2, 0, 23);
        cursor.expect(':');
        long minute = cursor.field(2, 0, 59);
        cursor.expect(':');
        long second = cursor.field(2, 0, 60);
        long nanos = cursor.skip('.') ? cursor.fraction() : 0;
        return ((hour * 60 + minute) * 60 + second) * Clock.NANOS_PER_SECOND + (second == 60 ? 0 : nanos);
    }
}
