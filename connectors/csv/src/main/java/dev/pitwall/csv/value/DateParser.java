package dev.pitwall.csv.value;

import dev.pitwall.csv.text.Words;
import java.util.List;

/** Reads the date at the start of a field: year first, day or month first, or with the month's English name. */
final class DateParser {
    static final int ISO_LENGTH = 10;

    private static final List<String> MONTHS = List.of(
            "january",
            "february",
            "march",
            "april",
            "may",
            "june",
            "july",
            "august",
            "september",
            "october",
            "november",
            "december");
    private static final List<String> WEEKDAYS =
            List.of("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");

    /** 0000-00- as a word, and what lifts a byte that differs from it by more than a digit may to its high bit. */
    private static final long ISO_ZEROS = 0x2D30302D30303030L;

    private static final long ISO_HEADROOM = 0x7F76767F76767676L;

    private final Conventions conventions;
    private final Cursor cursor;
    private int days;

    DateParser(Conventions conventions, Cursor cursor) {
        this.conventions = conventions;
        this.cursor = cursor;
    }

    int days() {
        return days;
    }

    /** Reads ten bytes as 2024-01-31, if they are that. */
    boolean parseIso(byte[] data, int start) {
        long digits = Words.at(data, start) ^ ISO_ZEROS;
        byte tens = data[start + 8];
        byte units = data[start + 9];
        if ((((digits + ISO_HEADROOM) | digits) & Words.HIGH_BITS) != 0
                || !Ascii.isDigit(tens)
                || !Ascii.isDigit(units)) {
            return false;
        }
        long pairs = digits * 10 + (digits >>> 8);
        int year = ((int) pairs & 0xFF) * 100 + ((int) (pairs >>> 16) & 0xFF);
        days = Calendar.days(year, (int) (pairs >>> 40) & 0xFF, (tens - '0') * 10 + units - '0');
        return days != Calendar.INVALID;
    }

    /** Reads a date at the cursor, and returns its traits or {@link Traits#TEXT}. */
    int parse() {
        if (cursor.takeName(WEEKDAYS) != Cursor.ABSENT) {
            takeGap();
        }
        int month = cursor.takeName(MONTHS);
        if (month != Cursor.ABSENT) {
            takeGap();
            int day = cursor.takeNumber();
            takeOrdinalEnding();
            return withYearLast(month, day);
        }
        int first = cursor.takeNumber();
        int firstDigits = cursor.digits();
        int afterFirst = cursor.position();
        int separator = cursor.takeAnyOf("/-.");
        int second = cursor.takeNumber();
        if (second != Cursor.ABSENT) {
            boolean valid = separator != Cursor.ABSENT && cursor.digits() <= 2 && cursor.take((char) separator);
            return valid ? parseNumbers(first, firstDigits, second, separator) : Traits.TEXT;
        }
        cursor.moveTo(afterFirst);
        takeOrdinalEnding();
        takeGap();
        month = cursor.takeName(MONTHS);
        if (firstDigits == 4 || (firstDigits == 2 && conventions.dateOrder() == DateOrder.YMD)) {
            takeGap();
            return resolve(first, firstDigits, month, cursor.takeNumber());
        }
        return firstDigits <= 2 ? withYearLast(month, first) : Traits.TEXT;
    }

    private int withYearLast(int month, int day) {
        takeGap();
        int year = cursor.takeNumber();
        return resolve(year, cursor.digits(), month, day);
    }

    private int parseNumbers(int first, int firstDigits, int second, int separator) {
        int secondDigits = cursor.digits();
        int last = cursor.takeNumber();
        int lastDigits = cursor.digits();
        DateOrder order = conventions.dateOrder();
        if (firstDigits > 2 || (order == DateOrder.YMD && lastDigits <= 2)) {
            return lastDigits <= 2 ? resolve(first, firstDigits, second, last) : Traits.TEXT;
        }
        if (order == DateOrder.DMY) {
            return resolve(last, lastDigits, second, first);
        }
        if (order == DateOrder.MDY) {
            return resolve(last, lastDigits, first, second);
        }
        if (lastDigits == 2) {
            // 1.2.10 and 1-2-10 are more likely a version and a part number.
            boolean dateLike = separator == '/' || (firstDigits == 2 && secondDigits == 2);
            int traits =
                    resolve(last, 2, second, first) | resolve(last, 2, first, second) | resolve(first, 2, second, last);
            return dateLike && traits != Traits.TEXT ? (traits & ~Traits.TEXT) | Traits.UNSURE_YEAR : Traits.TEXT;
        }
        if (first > 12 || second > 12) {
            int traits = resolve(last, lastDigits, Math.min(first, second), Math.max(first, second));
            return traits == Traits.TEXT ? traits : traits | (first > 12 ? Traits.DAY_FIRST : Traits.MONTH_FIRST);
        }
        int traits = resolve(last, lastDigits, second, first);
        if (traits == Traits.TEXT || first == second) {
            return traits;
        }
        return traits | (separator == '.' ? Traits.DOTTED_ORDER : Traits.UNSURE_ORDER);
    }

    private int resolve(int year, int yearDigits, int month, int day) {
        int firstShortYear = conventions.firstShortYear();
        int traits = Traits.DATE;
        if (yearDigits == 4) {
            days = Calendar.days(year, month, day);
        } else if (yearDigits != 2) {
            return Traits.TEXT;
        } else if (firstShortYear == Conventions.UNKNOWN) {
            days = Calendar.days(2000 + year, month, day);
            traits |= Traits.SHORT_YEAR;
        } else {
            days = Calendar.days(firstShortYear + Math.floorMod(year - firstShortYear, 100), month, day);
        }
        return days == Calendar.INVALID ? Traits.TEXT : traits;
    }

    private void takeGap() {
        cursor.takeAnyOf("/-.,");
        cursor.takeSpaces();
    }

    private void takeOrdinalEnding() {
        var _ = cursor.take("st") || cursor.take("nd") || cursor.take("rd") || cursor.take("th");
    }
}
