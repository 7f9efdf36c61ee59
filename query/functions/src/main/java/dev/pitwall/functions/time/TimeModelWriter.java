package dev.pitwall.functions.time;

import static dev.pitwall.functions.time.TimeText.padded;

import dev.pitwall.core.type.ScalarType;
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
import dev.pitwall.functions.time.TimeModel.Element;
import java.util.Locale;

/** {@code CAST(value AS STRING FORMAT model)} for dates and times. */
public final class TimeModelWriter {
    private static final String NAME = "$CAST_FORMAT_STRING";
    private static final int WEEKDAY_WIDTH = 9;

    private final DateTime value;
    private final int offsetMinutes;

    private TimeModelWriter(DateTime value, int offsetMinutes) {
        this.value = value;
        this.offsetMinutes = offsetMinutes;
    }

    @SqlFunction(NAME)
    public static Utf8 write(Date date, TimeModel format) {
        return new TimeModelWriter(DateTimeFunctions.dateTime(date), 0).text(format, ScalarType.DATE);
    }

    @SqlFunction(NAME)
    public static Utf8 write(Time time, TimeModel format) {
        return new TimeModelWriter(Clock.at(0, time.nanos()), 0).text(format, ScalarType.TIME);
    }

    @SqlFunction(NAME)
    public static Utf8 write(DateTime datetime, TimeModel format) {
        return new TimeModelWriter(datetime, 0).text(format, ScalarType.DATETIME);
    }

    @SqlFunction(NAME)
    public static Utf8 write(Timestamp timestamp, TimeModel format, CallContext context) {
        return write(timestamp, format, Zone.of(context));
    }

    @SqlFunction(NAME)
    public static Utf8 write(Timestamp timestamp, TimeModel format, Zone timeZone) {
        int minutes = TimeText.offsetMinutes(timestamp, timeZone);
        return new TimeModelWriter(TimeText.shifted(timestamp, minutes), minutes).text(format, ScalarType.TIMESTAMP);
    }

    private Utf8 text(TimeModel format, Type type) {
        StringBuilder text = new StringBuilder();
        for (Element element : format.forWriting(type)) {
            text.append(field(element));
        }
        return Utf8.of(text.toString());
    }

    private String field(Element element) {
        int digits = element.digits();
        return switch (element.symbol()) {
            case GROUPED_YEAR -> get(DatePart.YEAR) / 1000 + "," + padded(get(DatePart.YEAR) % 1000, 3);
            case YEAR -> padded(get(DatePart.YEAR), digits);
            case YEAR_ENDING, NEAR_YEAR -> padded(get(DatePart.YEAR) % Decimals.powerOfTen(digits), digits);
            case MONTH_NAME -> inCaseOf(element, monthName());
            case SHORT_MONTH_NAME -> inCaseOf(element, TimeFormatter.abbreviated(monthName()));
            case MONTH -> padded(get(DatePart.MONTH), digits);
            case DAY_OF_YEAR -> padded(get(DatePart.DAYOFYEAR), digits);
            case DAY -> padded(get(DatePart.DAY), digits);
            case WEEKDAY_NAME ->
                inCaseOf(
                        element,
                        weekdayName() + " ".repeat(WEEKDAY_WIDTH - weekdayName().length()));
            case SHORT_WEEKDAY_NAME -> inCaseOf(element, TimeFormatter.abbreviated(weekdayName()));
            case WEEKDAY -> padded(get(DatePart.DAYOFWEEK), digits);
            case HOUR -> padded(get(DatePart.HOUR), digits);
            case CLOCK_HOUR -> padded((get(DatePart.HOUR) + 11) % 12 + 1, digits);
            case MINUTE -> padded(get(DatePart.MINUTE), digits);
            case SECOND_OF_DAY -> padded(Clock.nanoOfDay(value) / Clock.NANOS_PER_SECOND, digits);
            case SECOND -> padded(get(DatePart.SECOND), digits);
            case FRACTION -> padded(value.nanos(), 9).substring(0, digits);
            case MERIDIAN -> meridian(element.text());
            case ZONE_HOUR -> (offsetMinutes < 0 ? "-" : "+") + padded(Math.abs(offsetMinutes) / 60, 2);
            case ZONE_MINUTE -> padded(Math.abs(offsetMinutes) % 60, digits);
            case SPACES, TEXT -> element.text();
        };
    }

    private long get(DatePart part) {
        return DateTimeFunctions.extract(value, part);
    }

    private String monthName() {
        return TimeFormatter.MONTHS.get((int) get(DatePart.MONTH) - 1);
    }

    private String weekdayName() {
        return TimeFormatter.WEEKDAYS.get((int) get(DatePart.DAYOFWEEK) - 1);
    }

    private String meridian(String written) {
        String text = (get(DatePart.HOUR) < 12 ? "A" : "P") + written.substring(1);
        return Character.isLowerCase(written.charAt(0)) ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT);
    }

    /** MONTH gives MAY, Month gives May, and month gives may. */
    private static String inCaseOf(Element element, String name) {
        if (Character.isLowerCase(element.text().charAt(0))) {
            return name.toLowerCase(Locale.ROOT);
        }
        return Character.isLowerCase(element.text().charAt(1)) ? name : name.toUpperCase(Locale.ROOT);
    }
}
