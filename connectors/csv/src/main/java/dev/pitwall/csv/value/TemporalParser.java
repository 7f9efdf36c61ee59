package dev.pitwall.csv.value;

import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Timestamp;

/** Reads a date, a time of day, or both with or without an offset, to the nanosecond. */
public final class TemporalParser {
    private static final int MAX_LENGTH = 80;
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int MAX_OFFSET_HOURS = 18;

    private final Cursor cursor = new Cursor();
    private final DateParser date;
    private int secondOfDay;
    private int nanos;
    private int offsetSeconds;

    TemporalParser(Conventions conventions) {
        date = new DateParser(conventions, cursor);
    }

    /** Returns the value's traits, or {@link Traits#TEXT}. */
    public int parse(byte[] data, int start, int end) {
        secondOfDay = 0;
        nanos = 0;
        offsetSeconds = 0;
        boolean iso = end - start >= DateParser.ISO_LENGTH && date.parseIso(data, start);
        return iso && end - start == DateParser.ISO_LENGTH ? Traits.DATE : parseAnySpelling(data, start, end, iso);
    }

    public long days() {
        return date.days();
    }

    /** Since 1970: in UTC if the value has an offset, and on its own clock if not. */
    long seconds() {
        return days() * SECONDS_PER_DAY + secondOfDay - offsetSeconds;
    }

    int nanos() {
        return nanos;
    }

    long nanoOfDay() {
        return secondOfDay * 1_000_000_000L + nanos;
    }

    private int parseAnySpelling(byte[] data, int start, int end, boolean afterIsoDate) {
        if (end - start < 4 || end - start > MAX_LENGTH) {
            return Traits.TEXT;
        }
        cursor.reset(data, afterIsoDate ? start + DateParser.ISO_LENGTH : start, end);
        if (data[start + 1] == ':' || data[start + 2] == ':') {
            boolean valid = parseTime() && cursor.atEnd();
            return !valid ? Traits.TEXT : end - start == 4 ? Traits.SHORT_TIME : Traits.TIME;
        }
        int traits = afterIsoDate ? Traits.DATE : date.parse();
        if (traits == Traits.TEXT || cursor.atEnd()) {
            return traits;
        }
        boolean separated = cursor.takeAnyOf("Tt,") != Cursor.ABSENT;
        separated |= cursor.takeSpaces();
        if (!separated || !parseTime()) {
            return Traits.TEXT;
        }
        if (cursor.atEnd()) {
            return traits ^ Traits.DATE ^ Traits.DATETIME;
        }
        boolean valid = parseOffset()
                && cursor.atEnd()
                && seconds() >= Timestamp.MIN_SECONDS
                && seconds() <= Timestamp.MAX_SECONDS;
        return valid ? traits ^ Traits.DATE ^ Traits.TIMESTAMP : Traits.TEXT;
    }

    private boolean parseTime() {
        int hour = cursor.takeNumber();
        if (hour == Cursor.ABSENT || cursor.digits() > 2 || !cursor.take(':')) {
            return false;
        }
        int minute = takeSixtieths();
        int second = 0;
        if (cursor.take(':')) {
            second = takeSixtieths();
            if (cursor.takeAnyOf(".,") != Cursor.ABSENT && !parseFraction()) {
                return false;
            }
        }
        int afterDigits = cursor.position();
        cursor.takeSpaces();
        boolean morning = cursor.take("am") || cursor.take("a.m.");
        if (morning || cursor.take("pm") || cursor.take("p.m.")) {
            if (hour < 1 || hour > 12) {
                return false;
            }
            hour = hour % 12 + (morning ? 0 : 12);
        } else {
            cursor.moveTo(afterDigits);
        }
        secondOfDay = hour * 3600 + minute * 60 + second;
        return hour < 24 && minute != Cursor.ABSENT && second != Cursor.ABSENT;
    }

    /** Digits past the ninth must be zeros, since nothing is rounded. */
    private boolean parseFraction() {
        int fraction = cursor.takeNumber();
        nanos = (int) (fraction * Decimals.powerOfTen(9 - cursor.digits()));
        return fraction != Cursor.ABSENT && cursor.takeNumber() <= 0;
    }

    private boolean parseOffset() {
        cursor.takeSpaces();
        if (cursor.take("z") || ((cursor.take("utc") || cursor.take("gmt")) && cursor.atEnd())) {
            return true;
        }
        int sign = cursor.takeAnyOf("+-");
        int hours = cursor.takeNumber();
        int minutes = 0;
        if (cursor.digits() == 4) {
            minutes = hours % 100;
            hours /= 100;
        } else if (cursor.digits() == 0 || cursor.digits() > 2) {
            return false;
        } else if (cursor.take(':')) {
            minutes = takeSixtieths();
        }
        offsetSeconds = (hours * 3600 + minutes * 60) * (sign == '-' ? -1 : 1);
        return sign != Cursor.ABSENT && hours <= MAX_OFFSET_HOURS && minutes >= 0 && minutes < 60;
    }

    private int takeSixtieths() {
        int value = cursor.takeNumber();
        return cursor.digits() == 2 && value < 60 ? value : Cursor.ABSENT;
    }
}
