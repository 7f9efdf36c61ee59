package dev.pitwall.functions.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.TextCursor;
import dev.pitwall.functions.time.TimeModel.Element;
import dev.pitwall.functions.time.TimeModel.Symbol;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * {@code CAST(text AS type FORMAT model)} for dates and times. What the model lacks is that of the start of the current
 * month, so the result depends on when the statement runs.
 */
public final class TimeModelReader {
    private final TextCursor cursor;
    private int year;
    private int month;
    private int day = 1;
    private int dayOfYear;
    private long nanoOfDay;
    private int offsetSign = 1;
    private int offsetMinutes;

    private TimeModelReader(Utf8 text, TimeModel format, Zone zone, CallContext context) {
        cursor = TextCursor.trimmed(text, context.resultType());
        long today = Clock.days(zone.localTime(context.environment().now()));
        year = (int) Days.extract(today, DatePart.YEAR);
        month = (int) Days.extract(today, DatePart.MONTH);
        List<Element> elements = format.forReading(context.resultType());
        for (int i = 0; i < elements.size(); i++) {
            // The cursor has dropped the white space at both ends.
            if (elements.get(i).symbol() != Symbol.SPACES || (i > 0 && i + 1 < elements.size())) {
                read(
                        elements.get(i),
                        i + 1 < elements.size() && elements.get(i + 1).digits() > 0);
            }
        }
        cursor.expectEnd();
    }

    @SqlFunction(value = "$CAST_FORMAT_DATE", stability = Stability.STATEMENT)
    public static Date date(Utf8 text, TimeModel format, CallContext context) {
        return DateFunctions.date(dateTime(text, format, context));
    }

    @SqlFunction("$CAST_FORMAT_TIME")
    public static Time time(Utf8 text, TimeModel format, CallContext context) {
        return TimeFunctions.time(dateTime(text, format, context));
    }

    @SqlFunction(value = "$CAST_FORMAT_DATETIME", stability = Stability.STATEMENT)
    public static DateTime dateTime(Utf8 text, TimeModel format, CallContext context) {
        TimeModelReader reader = new TimeModelReader(text, format, Zone.of(context), context);
        DateTime reading = reader.reading();
        reader.cursor.require(Clock.inRange(reading));
        return reading;
    }

    @SqlFunction(value = "$CAST_FORMAT_TIMESTAMP", stability = Stability.STATEMENT)
    public static Timestamp timestamp(Utf8 text, TimeModel format, CallContext context) {
        return timestamp(text, format, Zone.of(context), context);
    }

    @SqlFunction(value = "$CAST_FORMAT_TIMESTAMP", stability = Stability.STATEMENT)
    public static Timestamp timestamp(Utf8 text, TimeModel format, Zone timeZone, CallContext context) {
        TimeModelReader reader = new TimeModelReader(text, format, timeZone, context);
        Zone zone = format.has(Symbol.ZONE_HOUR) || format.has(Symbol.ZONE_MINUTE)
                ? new Zone(ZoneOffset.ofTotalSeconds(reader.offsetSign * reader.offsetMinutes * 60))
                : timeZone;
        return zone.instantOf(reader.reading());
    }

    /** @param crowded whether digits follow with nothing between, so that the element must have all of its own */
    private void read(Element element, boolean crowded) {
        int digits = element.digits();
        switch (element.symbol()) {
            case GROUPED_YEAR -> {
                year = cursor.field(2, 0, 10) * 1000;
                cursor.expect(',');
                year += (int) cursor.number(3, 3);
            }
            case YEAR -> year = number(crowded ? digits : digits + 1, crowded, 0, 10_000);
            case YEAR_ENDING -> year += number(digits, crowded, 0, 999) - year % (int) Decimals.powerOfTen(digits);
            case NEAR_YEAR -> {
                int ending = number(digits, crowded, 0, 99);
                year = (year + 50) / 100 * 100 + (ending < 50 ? ending : ending - 100);
            }
            case MONTH_NAME -> month = monthNamed(name -> name);
            case SHORT_MONTH_NAME -> month = monthNamed(TimeFormatter::abbreviated);
            case MONTH -> month = number(digits, crowded, 1, 12);
            case DAY_OF_YEAR -> dayOfYear = number(digits, crowded, 1, 366);
            case DAY -> day = number(digits, crowded, 1, 31);
            case HOUR -> pass(number(digits, crowded, 0, 23), DatePart.HOUR);
            case CLOCK_HOUR -> pass(number(digits, crowded, 1, 12) % 12, DatePart.HOUR);
            case MINUTE -> pass(number(digits, crowded, 0, 59), DatePart.MINUTE);
            case SECOND_OF_DAY -> pass(number(digits, crowded, 0, 86_399), DatePart.SECOND);
            case SECOND -> pass(number(digits, crowded, 0, 59), DatePart.SECOND);
            case FRACTION -> {
                long unit = Decimals.powerOfTen(9 - digits);
                nanoOfDay += ((crowded ? cursor.fraction(digits) : cursor.fraction()) + unit / 2) / unit * unit;
            }
            case MERIDIAN -> {
                String rest = element.text().substring(1);
                boolean afternoon = cursor.skipWord("P" + rest);
                cursor.require(afternoon || cursor.skipWord("A" + rest));
                pass(afternoon ? 12 : 0, DatePart.HOUR);
            }
            case ZONE_HOUR -> {
                offsetSign = cursor.skip(' ') ? 1 : cursor.sign();
                offsetMinutes += 60 * number(2, crowded, 0, 14);
            }
            case ZONE_MINUTE -> offsetMinutes += number(digits, crowded, 0, 59);
            case SPACES -> {
                cursor.require(TextCursor.isSpace(cursor.peek()));
                cursor.skipSpaces();
            }
            case TEXT -> {
                for (byte unit : element.text().getBytes(UTF_8)) {
                    cursor.expect((char) (unit & 0xFF));
                }
            }
            case WEEKDAY_NAME, SHORT_WEEKDAY_NAME, WEEKDAY -> throw cursor.invalid();
        }
    }

    private int number(int digits, boolean exactly, int least, int greatest) {
        long number = cursor.number(exactly ? digits : 1, digits);
        cursor.require(number >= least && number <= greatest);
        return (int) number;
    }

    private void pass(long count, DatePart part) {
        nanoOfDay += count * part.nanos();
    }

    private int monthNamed(UnaryOperator<String> form) {
        for (int i = 0; i < TimeFormatter.MONTHS.size(); i++) {
            if (cursor.skipWord(form.apply(TimeFormatter.MONTHS.get(i)))) {
                return i + 1;
            }
        }
        throw cursor.invalid();
    }

    private DateTime reading() {
        cursor.require(Days.exists(year, month, day) && offsetMinutes <= Zone.MAX_OFFSET_MINUTES);
        long days = dayOfYear == 0 ? Days.of(year, month, day) : Days.of(year, 1, 1) + dayOfYear - 1;
        cursor.require(days <= Days.of(year, 12, 31));
        return Clock.at(days, nanoOfDay);
    }
}
