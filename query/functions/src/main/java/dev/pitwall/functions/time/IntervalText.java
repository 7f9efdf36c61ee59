package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.INTERVAL;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.text.TextCursor;
import java.time.Duration;
import java.util.List;

/** The text forms of intervals: {@code Y-M D H:M:S.F}, any run of those fields, and ISO 8601 durations. */
public final class IntervalText {
    private static final List<DatePart> FIELDS =
            List.of(DatePart.YEAR, DatePart.MONTH, DatePart.DAY, DatePart.HOUR, DatePart.MINUTE, DatePart.SECOND);

    /** What stands before each of the fields, unless it is the first. */
    private static final String SEPARATORS = "?-  ::";

    private final TextCursor cursor;
    private long months;
    private long days;
    private Duration time = Duration.ZERO;

    private IntervalText(Utf8 text) {
        cursor = new TextCursor(text, INTERVAL);
    }

    public static String of(Interval value) {
        long months = Math.abs(value.months());
        Duration time = value.time().abs();
        return (value.months() < 0 ? "-" : "") + months / 12 + "-" + months % 12 + " " + value.days() + " "
                + (value.time().isNegative() ? "-" : "") + time.toHours() + ":" + time.toMinutesPart() + ":"
                + time.toSecondsPart() + TimeText.fraction(time.toNanosPart());
    }

    /** Reads any form in which the separators tell which fields are meant. */
    public static Interval parse(Utf8 text) {
        IntervalText parser = new IntervalText(text);
        if (parser.cursor.skip('P')) {
            return parser.readIso();
        }
        StringBuilder separators = new StringBuilder();
        for (int i = text.start() + 1; i < text.end(); i++) {
            char unit = (char) text.data()[i];
            if (unit == ' ' || unit == ':' || (unit == '-' && text.data()[i - 1] != ' ')) {
                separators.append(unit);
            }
        }
        int second = SEPARATORS.indexOf(separators.toString());
        parser.cursor.require(second > 0 && second == SEPARATORS.lastIndexOf(separators.toString()));
        return parser.readFields(FIELDS.subList(second - 1, second + separators.length()));
    }

    static Interval parse(Utf8 text, DatePart part) {
        return new IntervalText(text).readFields(List.of(part));
    }

    static Interval parse(Utf8 text, DatePart from, DatePart to) {
        if (!FIELDS.contains(from) || FIELDS.indexOf(from) >= FIELDS.indexOf(to)) {
            throw SqlException.invalid("Invalid range of INTERVAL fields: " + from + " TO " + to);
        }
        return new IntervalText(text).readFields(FIELDS.subList(FIELDS.indexOf(from), FIELDS.indexOf(to) + 1));
    }

    private Interval readFields(List<DatePart> parts) {
        int sign = cursor.sign();
        for (DatePart part : parts) {
            if (part != parts.getFirst()) {
                char separator = SEPARATORS.charAt(FIELDS.indexOf(part));
                cursor.expect(separator);
                sign = separator == ' ' ? cursor.sign() : sign;
            }
            add(part == DatePart.SECOND && cursor.at('.') ? 0 : sign * number(), part);
            if (part == DatePart.SECOND && cursor.skip('.')) {
                time = time.plusNanos(sign * cursor.fraction());
            }
        }
        cursor.expectEnd();
        return Interval.of(months, days, time);
    }

    private Interval readIso() {
        cursor.require(!cursor.atEnd());
        boolean inTime = false;
        while (!cursor.atEnd()) {
            if (!inTime && cursor.skip('T')) {
                inTime = true;
                continue;
            }
            int sign = cursor.sign();
            long count = sign * number();
            if (inTime && (cursor.skip('.') || cursor.skip(','))) {
                time = time.plusNanos(sign * cursor.fraction());
                cursor.require(cursor.at('S'));
            }
            add(count, isoUnit(inTime));
        }
        return Interval.of(months, days, time);
    }

    private DatePart isoUnit(boolean inTime) {
        for (DatePart part :
                inTime ? FIELDS.subList(3, 6) : List.of(DatePart.YEAR, DatePart.MONTH, DatePart.WEEK, DatePart.DAY)) {
            if (cursor.skip(part.name().charAt(0))) {
                return part;
            }
        }
        throw cursor.invalid();
    }

    private long number() {
        return cursor.number(1, Decimals.LONG_DIGITS);
    }

    private void add(long count, DatePart part) {
        Interval field = IntervalFunctions.interval(count, part);
        months += field.months();
        days += field.days();
        time = time.plus(field.time());
    }
}
