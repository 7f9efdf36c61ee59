package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static dev.pitwall.functions.time.TimeText.padded;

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
import dev.pitwall.functions.time.TimeFormat.Element;
import java.math.BigDecimal;
import java.util.List;

/** The FORMAT_ functions. An element that is unknown, or means nothing for the type, is copied as it is. */
public final class TimeFormatter {
    static final List<String> WEEKDAYS =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");
    static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    private static final int ABBREVIATION_LENGTH = 3;

    private final DateTime value;
    private final int offsetMinutes;

    private TimeFormatter(DateTime value, int offsetMinutes) {
        this.value = value;
        this.offsetMinutes = offsetMinutes;
    }

    @SqlFunction(value = "FORMAT_DATE", fallible = false, doc = "Writes a value in a format such as `%Y-%m-%d`.")
    public static Utf8 format(TimeFormat format, Date date) {
        return new TimeFormatter(DateTimeFunctions.dateTime(date), 0).write(format, DATE);
    }

    @SqlFunction(value = "FORMAT_TIME", fallible = false, doc = "Writes a value in a format such as `%H:%M`.")
    public static Utf8 format(TimeFormat format, Time time) {
        return new TimeFormatter(Clock.at(0, time.nanos()), 0).write(format, TIME);
    }

    @SqlFunction(
            value = {"FORMAT_DATETIME", "FORMAT_DATE", "FORMAT_TIMESTAMP"},
            fallible = false,
            doc = "Writes a value in a format such as `%F %T`.")
    public static Utf8 format(TimeFormat format, DateTime datetime) {
        return new TimeFormatter(datetime, 0).write(format, DATETIME);
    }

    @SqlFunction(
            value = {"FORMAT_TIMESTAMP", "FORMAT_DATETIME", "FORMAT_DATE"},
            fallible = false,
            doc = "Writes a value in a format such as `%F %T%Ez`, in a time zone.")
    public static Utf8 format(TimeFormat format, Timestamp timestamp, CallContext context) {
        return format(format, timestamp, Zone.of(context));
    }

    @SqlFunction(
            value = {"FORMAT_TIMESTAMP", "FORMAT_DATETIME"},
            fallible = false)
    public static Utf8 format(TimeFormat format, Timestamp timestamp, Zone timeZone) {
        int minutes = TimeText.offsetMinutes(timestamp, timeZone);
        return new TimeFormatter(TimeText.shifted(timestamp, minutes), minutes).write(format, TIMESTAMP);
    }

    static String abbreviated(String name) {
        return name.substring(0, ABBREVIATION_LENGTH);
    }

    private Utf8 write(TimeFormat format, Type type) {
        StringBuilder text = new StringBuilder();
        for (Element element : format.elements(type)) {
            text.append(element.appliesTo(type) ? written(element) : element.text());
        }
        return Utf8.of(text.toString());
    }

    private String written(Element element) {
        String field = field(element);
        int start = 0;
        while (element.width() == TimeFormat.UNPADDED
                && start + 1 < field.length()
                && "0 ".indexOf(field.charAt(start)) >= 0) {
            start++;
        }
        return field.substring(start);
    }

    private String field(Element element) {
        return switch (element.symbol()) {
            case 'A' -> WEEKDAYS.get(get(DatePart.DAYOFWEEK) - 1);
            case 'a' -> abbreviated(WEEKDAYS.get(get(DatePart.DAYOFWEEK) - 1));
            case 'B' -> MONTHS.get(get(DatePart.MONTH) - 1);
            case 'b', 'h' -> abbreviated(MONTHS.get(get(DatePart.MONTH) - 1));
            case 'C' -> padded(get(DatePart.YEAR) / 100, 2);
            case 'd' -> padded(get(DatePart.DAY), 2);
            case 'e' -> spaced(get(DatePart.DAY));
            case 'G' -> padded(get(DatePart.ISOYEAR), 1);
            case 'g' -> padded(get(DatePart.ISOYEAR) % 100, 2);
            case 'H' -> padded(get(DatePart.HOUR), 2);
            case 'I' -> padded(clockHour(), 2);
            case 'J' -> padded(Clock.days(value) - Days.truncate(Clock.days(value), DatePart.ISOYEAR) + 1, 3);
            case 'j' -> padded(get(DatePart.DAYOFYEAR), 3);
            case 'k' -> spaced(get(DatePart.HOUR));
            case 'l' -> spaced(clockHour());
            case 'M' -> padded(get(DatePart.MINUTE), 2);
            case 'm' -> padded(get(DatePart.MONTH), 2);
            case 'P' -> get(DatePart.HOUR) < 12 ? "am" : "pm";
            case 'p' -> get(DatePart.HOUR) < 12 ? "AM" : "PM";
            case 'Q' -> padded(get(DatePart.QUARTER), 1);
            case 'S' -> padded(get(DatePart.SECOND), 2) + fraction(element.width());
            case 's' -> Long.toString(value.seconds() - offsetMinutes * 60L);
            case 'U' -> padded(get(DatePart.WEEK), 2);
            case 'u' -> padded(Days.daysIntoWeek(Clock.days(value), DatePart.ISOWEEK) + 1, 1);
            case 'V' -> padded(get(DatePart.ISOWEEK), 2);
            case 'W' -> padded(get(DatePart.WEEK_MONDAY), 2);
            case 'w' -> padded(get(DatePart.DAYOFWEEK) - 1L, 1);
            case 'Y' -> padded(get(DatePart.YEAR), element.width());
            case 'y' -> padded(get(DatePart.YEAR) % 100, 2);
            case 'Z' -> zoneName();
            case 'z' -> TimeText.offset(offsetMinutes, element.width() == TimeFormat.PLAIN ? "" : ":");
            default -> element.text();
        };
    }

    private int get(DatePart part) {
        return (int) DateTimeFunctions.extract(value, part);
    }

    private int clockHour() {
        return (get(DatePart.HOUR) + 11) % 12 + 1;
    }

    private String fraction(int width) {
        if (width == TimeFormat.ANY_WIDTH) {
            return Decimals.toText(BigDecimal.valueOf(value.nanos(), 9)).substring(1);
        }
        return width <= 0 ? "" : "." + (padded(value.nanos(), 9) + "0".repeat(width)).substring(0, width);
    }

    private String zoneName() {
        if (offsetMinutes % 60 != 0) {
            return "UTC" + TimeText.offset(offsetMinutes, "");
        }
        return offsetMinutes == 0 ? "UTC" : "UTC" + (offsetMinutes > 0 ? "+" : "") + offsetMinutes / 60;
    }

    private static String spaced(int number) {
        return number < 10 ? " " + number : Integer.toString(number);
    }
}
