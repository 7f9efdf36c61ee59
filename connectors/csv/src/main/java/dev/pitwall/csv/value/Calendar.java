package dev.pitwall.csv.value;

import dev.pitwall.core.value.Date;
import java.time.Year;

/** Day numbers from a table, which is several times as fast as computing them. */
final class Calendar {
    static final int INVALID = Integer.MIN_VALUE;

    private static final int LAST_YEAR = 9999;
    private static final int[] MONTH_STARTS = {
        0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365, // A common year.
        0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366 // A leap year.
    };
    private static final int[] YEAR_STARTS = new int[LAST_YEAR + 2];

    static {
        YEAR_STARTS[1] = (int) Date.MIN_DAYS;
        for (int year = 1; year <= LAST_YEAR; year++) {
            YEAR_STARTS[year + 1] = YEAR_STARTS[year] + (Year.isLeap(year) ? 366 : 365);
        }
    }

    private Calendar() {}

    /** Days since 1970-01-01, or {@link #INVALID} if there is no such date. */
    static int days(int year, int month, int day) {
        if (year < 1 || year > LAST_YEAR || month < 1 || month > 12 || day < 1) {
            return INVALID;
        }
        // An index in place of a branch, since leap years come in no order that a processor can predict.
        int index = (YEAR_STARTS[year + 1] - YEAR_STARTS[year] - 365) * 13 + month - 1;
        int dayOfYear = MONTH_STARTS[index] + day - 1;
        return dayOfYear < MONTH_STARTS[index + 1] ? YEAR_STARTS[year] + dayOfYear : INVALID;
    }
}
