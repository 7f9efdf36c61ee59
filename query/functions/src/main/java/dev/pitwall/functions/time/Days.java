package dev.pitwall.functions.time;

import dev.pitwall.functions.DatePart;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** Calendar arithmetic on days since 1970-01-01. It checks no range. */
public final class Days {
    static final long SECONDS_PER_DAY = 86_400;

    /** The days from 1 March of the year -400 to 1970. A year that starts in March has its leap day last. */
    private static final int SHIFT = 719_468 + 146_097;

    private static final int DAYS_PER_400_YEARS = 146_097;
    private static final int DAYS_PER_4_YEARS = 1_461;
    private static final int MARCH_TO_JANUARY = 306;

    private Days() {}

    static long extract(long days, DatePart part) {
        if (part == DatePart.YEAR) {
            return year(days);
        }
        return part == DatePart.MONTH ? month(days) : extractOther(days, part);
    }

    /** The first day of the period that holds the day. */
    static long truncate(long days, DatePart part) {
        return switch (part) {
            case DAY -> days;
            case MONTH -> days - dayOfMonth(days) + 1;
            case QUARTER -> of(year(days), (month(days) - 1) / 3 * 3 + 1, 1);
            case YEAR -> of(year(days), 1, 1);
            case ISOYEAR -> isoYearStart(isoYear(days));
            default -> days - daysIntoWeek(days, part);
        };
    }

    /** The last day of the period that holds the day. */
    static long last(long days, DatePart part) {
        return switch (part) {
            case MONTH, QUARTER, YEAR -> add(truncate(days, part), 1, part) - 1;
            case ISOYEAR -> isoYearStart(isoYear(days) + 1) - 1;
            default -> truncate(days, part) + 6;
        };
    }

    /** Moves by a count that fits an {@code int}. A day that the new month lacks becomes its last. */
    public static long add(long days, long count, DatePart part) {
        return switch (part) {
            case DAY -> days + count;
            case WEEK -> days + 7 * count;
            case MONTH -> addMonths(days, count);
            case QUARTER -> addMonths(days, 3 * count);
            default -> addMonths(days, 12 * count);
        };
    }

    /** How many periods start after {@code from} and no later than {@code to}. */
    static long between(long from, long to, DatePart part) {
        return switch (part) {
            case DAY -> to - from;
            case MONTH -> monthNumber(to) - monthNumber(from);
            case QUARTER -> monthNumber(to) / 3 - monthNumber(from) / 3;
            case YEAR, ISOYEAR -> extract(to, part) - extract(from, part);
            default -> (truncate(to, part) - truncate(from, part)) / 7;
        };
    }

    static long of(int year, int month, int day) {
        return LocalDate.of(year, month, day).toEpochDay();
    }

    static boolean exists(long year, long month, long day) {
        return month >= 1
                && month <= 12
                && day >= 1
                && day <= Month.of((int) month).length(Year.isLeap(year));
    }

    static long isoYearStart(int isoYear) {
        return truncate(of(isoYear, 1, 4), DatePart.ISOWEEK);
    }

    static long daysIntoWeek(long days, DatePart week) {
        return Math.floorMod(days + 4 - week.firstWeekday(), 7); // 1970 began on a Thursday.
    }

    private static long extractOther(long days, DatePart part) {
        return switch (part) {
            case DAY -> dayOfMonth(days);
            case DAYOFWEEK -> daysIntoWeek(days, DatePart.WEEK) + 1;
            case DAYOFYEAR -> days - truncate(days, DatePart.YEAR) + 1;
            case QUARTER -> (month(days) + 2) / 3;
            case ISOYEAR -> isoYear(days);
            case ISOWEEK -> (days - truncate(days, DatePart.ISOYEAR)) / 7 + 1;
            default -> (truncate(days, part) - truncate(days, DatePart.YEAR) + 7) / 7;
        };
    }

    private static long addMonths(long days, long months) {
        // Any count beyond this leaves the range of DATE, which the caller reports.
        long bounded = Math.clamp(months, -240_000, 240_000);
        return LocalDate.ofEpochDay(days).plusMonths(bounded).toEpochDay();
    }

    private static int isoYear(long days) {
        return year(truncate(days, DatePart.ISOWEEK) + 3);
    }

    private static long monthNumber(long days) {
        return year(days) * 12L + month(days) - 1;
    }

    // What follows is Neri and Schneider's method, which has no branch and no division that is not by a constant.

    private static int year(long days) {
        int centuries = quarterDays(days) / DAYS_PER_400_YEARS;
        int marchYear = 100 * centuries + quarterDaysOfCentury(days) / DAYS_PER_4_YEARS - 400;
        return marchYear + ((MARCH_TO_JANUARY - 1 - dayOfMarchYear(days)) >>> 31);
    }

    private static int month(long days) {
        return ((5 * dayOfMarchYear(days) + 2) / 153 + 2) % 12 + 1;
    }

    private static int dayOfMonth(long days) {
        return (5 * dayOfMarchYear(days) + 2) % 153 / 5 + 1;
    }

    private static int quarterDays(long days) {
        return 4 * ((int) days + SHIFT) + 3;
    }

    private static int quarterDaysOfCentury(long days) {
        return (quarterDays(days) % DAYS_PER_400_YEARS) | 3;
    }

    private static int dayOfMarchYear(long days) {
        return (quarterDaysOfCentury(days) % DAYS_PER_4_YEARS) >> 2;
    }
}
