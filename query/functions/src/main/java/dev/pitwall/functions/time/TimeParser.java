package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.TextCursor;
import dev.pitwall.functions.time.TimeFormat.Element;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The PARSE_ functions. A field that the format lacks is that of 1970-01-01 00:00:00. Where elements overlap, the last
 * one counts. Names may be in any case, and white space in the format matches any amount of it.
 */
public final class TimeParser {
    private static final int UNSET = -1;

    /** Which elements name the day within the year. */
    private enum DayBy {
        MONTH,
        DAY_OF_YEAR,
        WEEK,
        ISO_DAY,
        ISO_WEEK
    }

    private final TextCursor cursor;
    private int year = 1970;
    private int century = UNSET;
    private int yearOfCentury = UNSET;
    private int isoYear = UNSET;
    private DayBy dayBy = DayBy.MONTH;
    private int month = 1;
    private int day = 1;

    /** The number of the day or week in the year, for any {@link #dayBy} but MONTH. */
    private int ordinal;

    private DatePart weekKind = DatePart.WEEK;
    private int weekday = UNSET;
    private int hour;
    private boolean twelveHour;
    private boolean afternoon;
    private int minute;
    private int second;
    private long nanos;
    private @Nullable Long epochSeconds;
    private @Nullable Zone zone;

    private TimeParser(TimeFormat format, Utf8 text, Type type) {
        cursor = TextCursor.trimmed(text, type);
        List<Element> elements = format.elements(type);
        for (int i = 0; i < elements.size(); i++) {
            Element element = elements.get(i);
            if (element.symbol() == TimeFormat.TEXT) {
                readText(element.text());
            } else if (element.appliesTo(type)) {
                read(element, i + 1 < elements.size() && elements.get(i + 1).symbol() != TimeFormat.TEXT);
            } else {
                throw SqlException.outOfRange(
                        "The format element " + element.text() + " cannot be used to parse a " + type);
            }
        }
        cursor.expectEnd();
    }

    @SqlFunction(value = "PARSE_DATE", doc = "Reads text in a format such as `%d/%m/%Y`.")
    public static Date parseDate(TimeFormat format, Utf8 text) {
        return DateFunctions.date(new TimeParser(format, text, DATE).checkedReading());
    }

    @SqlFunction(value = "PARSE_TIME", doc = "Reads text in a format such as `%I:%M %p`.")
    public static Time parseTime(TimeFormat format, Utf8 text) {
        return TimeFunctions.time(new TimeParser(format, text, TIME).reading());
    }

    @SqlFunction(value = "PARSE_DATETIME", doc = "Reads text in a format such as `%F %T`.")
    public static DateTime parseDateTime(TimeFormat format, Utf8 text) {
        return new TimeParser(format, text, DATETIME).checkedReading();
    }

    @SqlFunction(
            value = "PARSE_TIMESTAMP",
            doc = "Reads text in a format such as `%F %T%Ez`. A zone in the text overrides any other.")
    public static Timestamp parseTimestamp(TimeFormat format, Utf8 text, CallContext context) {
        return parseTimestamp(format, text, Zone.of(context));
    }

    @SqlFunction("PARSE_TIMESTAMP")
    public static Timestamp parseTimestamp(TimeFormat format, Utf8 text, Zone timeZone) {
        TimeParser parser = new TimeParser(format, text, TIMESTAMP);
        if (parser.epochSeconds != null) {
            return Timestamp.of(parser.epochSeconds, 0);
        }
        return (parser.zone == null ? timeZone : parser.zone).instantOf(parser.reading());
    }

    private void readText(String text) {
        for (byte unit : text.getBytes(UTF_8)) {
            if (TextCursor.isSpace(unit)) {
                cursor.skipSpaces();
            } else {
                cursor.expect((char) (unit & 0xFF));
            }
        }
    }

    /** @param crowded whether another element follows with nothing between */
    private void read(Element element, boolean crowded) {
        switch (element.symbol()) {
            case 'A', 'a' -> weekday = name(TimeFormatter.WEEKDAYS);
            case 'u' -> weekday = cursor.field(1, 1, 7) % 7;
            case 'w' -> weekday = cursor.field(1, 0, 6);
            case 'B', 'b', 'h' -> setMonthAndDay(name(TimeFormatter.MONTHS) + 1, day);
            case 'm' -> setMonthAndDay(cursor.field(2, 1, 12), day);
            case 'd', 'e' -> setMonthAndDay(month, spacedField(element.symbol() == 'e', 1, 31));
            case 'Q' -> setMonthAndDay(cursor.field(1, 1, 4) * 3 - 2, 1);
            case 'j' -> setOrdinal(DayBy.DAY_OF_YEAR, cursor.field(3, 1, 366));
            case 'J' -> setOrdinal(DayBy.ISO_DAY, cursor.field(3, 1, 371));
            case 'V' -> setOrdinal(DayBy.ISO_WEEK, cursor.field(2, 1, 53));
            case 'U', 'W' -> {
                setOrdinal(DayBy.WEEK, cursor.field(2, 0, 53));
                weekKind = element.symbol() == 'U' ? DatePart.WEEK : DatePart.WEEK_MONDAY;
            }
            case 'Y' -> {
                year = (int) (element.width() == 4 ? cursor.number(4, 4) : cursor.number(1, crowded ? 4 : 5));
                century = UNSET;
                yearOfCentury = UNSET;
                isoYear = UNSET;
            }
            case 'C', 'y' -> {
                int digits = cursor.field(2, 0, 99);
                century = element.symbol() == 'C' ? digits : century;
                yearOfCentury = element.symbol() == 'y' ? digits : yearOfCentury;
                year = century == UNSET ? nearYear(yearOfCentury) : century * 100 + Math.max(yearOfCentury, 0);
                isoYear = UNSET;
            }
            case 'G' -> isoYear = (int) cursor.number(1, crowded ? 4 : 5);
            case 'g' -> isoYear = nearYear(cursor.field(2, 0, 99));
            default -> readClock(element);
        }
    }

    private void readClock(Element element) {
        switch (element.symbol()) {
            case 'H', 'k' -> {
                hour = spacedField(element.symbol() == 'k', 0, 23);
                twelveHour = false;
            }
            case 'I', 'l' -> {
                hour = spacedField(element.symbol() == 'l', 1, 12) % 12;
                twelveHour = true;
            }
            case 'P', 'p' -> {
                afternoon = cursor.skipWord("PM");
                cursor.require(afternoon || cursor.skipWord("AM"));
            }
            case 'M' -> minute = cursor.field(2, 0, 59);
            case 'S' -> {
                second = cursor.field(2, 0, 60);
                int digits = element.width() == TimeFormat.ANY_WIDTH ? Integer.MAX_VALUE : element.width();
                nanos = digits > 0 && cursor.skip('.') ? cursor.fraction(digits) : 0;
            }
            case 's' -> epochSeconds = cursor.sign() * cursor.number(1, Decimals.LONG_DIGITS);
            case 'Z' -> zone = new Zone(Zone.parse(cursor.word()));
            default -> zone = new Zone(cursor.skipWord("Z") ? ZoneOffset.UTC : Zone.readOffset(cursor));
        }
    }

    private int name(List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (cursor.skipWord(name) || cursor.skipWord(TimeFormatter.abbreviated(name))) {
                return i;
            }
        }
        throw cursor.invalid();
    }

    private int spacedField(boolean spaced, int least, int greatest) {
        return cursor.field(spaced && cursor.skip(' ') ? 1 : 2, least, greatest);
    }

    private void setMonthAndDay(int newMonth, int newDay) {
        dayBy = DayBy.MONTH;
        month = newMonth;
        day = newDay;
    }

    private void setOrdinal(DayBy kind, int number) {
        dayBy = kind;
        ordinal = number;
    }

    private static int nearYear(int twoDigits) {
        return twoDigits + (twoDigits <= 68 ? 2000 : 1900);
    }

    private DateTime checkedReading() {
        DateTime reading = reading();
        cursor.require(Clock.inRange(reading));
        return reading;
    }

    private DateTime reading() {
        if (epochSeconds != null) {
            return new DateTime(epochSeconds, 0);
        }
        long seconds = ((hour + (twelveHour && afternoon ? 12L : 0L)) * 60 + minute) * 60 + second;
        return Clock.at(
                isoYear == UNSET ? days() : isoDays(), seconds * Clock.NANOS_PER_SECOND + (second == 60 ? 0 : nanos));
    }

    private long days() {
        if (dayBy != DayBy.DAY_OF_YEAR && dayBy != DayBy.WEEK) {
            cursor.require(Days.exists(year, month, day));
            return Days.of(year, month, day);
        }
        long first = Days.of(year, 1, 1);
        long days = dayBy == DayBy.WEEK
                ? Days.truncate(first + 6, weekKind) + 7L * (ordinal - 1) + daysIntoWeek(weekKind)
                : first + ordinal - 1;
        // Week 0 starts in the year before.
        cursor.require(days >= first - 6 && days <= Days.of(year, 12, 31));
        return days;
    }

    private long isoDays() {
        if (dayBy != DayBy.ISO_DAY && dayBy != DayBy.ISO_WEEK) {
            cursor.require(dayBy == DayBy.MONTH && month == 1 && day == 1);
            return Days.isoYearStart(isoYear) + daysIntoWeek(DatePart.ISOWEEK);
        }
        long passed = dayBy == DayBy.ISO_DAY ? ordinal - 1 : 7L * (ordinal - 1) + daysIntoWeek(DatePart.ISOWEEK);
        long days = Days.isoYearStart(isoYear) + passed;
        cursor.require(days < Days.isoYearStart(isoYear + 1));
        return days;
    }

    private int daysIntoWeek(DatePart week) {
        return weekday == UNSET ? 0 : Math.floorMod(weekday - week.firstWeekday(), 7);
    }
}
