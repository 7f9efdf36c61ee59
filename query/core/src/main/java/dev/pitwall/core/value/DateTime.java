package dev.pitwall.core.value;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** A DATETIME: a wall-clock reading in the years 1 to 9999, counted from 1970-01-01T00:00:00. */
public record DateTime(long seconds, long nanos) {
    public static DateTime of(long seconds, long nanos) {
        Timestamp.checkRange("DATETIME", seconds);
        return new DateTime(seconds, nanos);
    }

    public static DateTime of(LocalDateTime dateTime) {
        return of(dateTime.toEpochSecond(ZoneOffset.UTC), dateTime.getNano());
    }

    public LocalDateTime toLocalDateTime() {
        return LocalDateTime.ofEpochSecond(seconds, (int) nanos, ZoneOffset.UTC);
    }

    @Override
    public String toString() {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(toLocalDateTime());
    }
}
