package dev.pitwall.core.value;

import dev.pitwall.core.error.SqlException;
import java.time.LocalDate;

/** A DATE in the years 1 to 9999, as days since 1970-01-01. */
public record Date(long days) {
    public static final long MIN_DAYS = -719_162;
    public static final long MAX_DAYS = 2_932_896;

    public static Date of(long days) {
        if (days < MIN_DAYS || days > MAX_DAYS) {
            throw SqlException.outOfRange("DATE is outside the years 1 to 9999: day " + days + " from 1970-01-01");
        }
        return new Date(days);
    }

    public static Date of(LocalDate date) {
        return of(date.toEpochDay());
    }

    public LocalDate toLocalDate() {
        return LocalDate.ofEpochDay(days);
    }

    @Override
    public String toString() {
        return toLocalDate().toString();
    }
}
