package dev.pitwall.core.value;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/** A TIME, as nanoseconds since midnight. */
public record Time(long nanos) {
    public static Time of(LocalTime time) {
        return new Time(time.toNanoOfDay());
    }

    public LocalTime toLocalTime() {
        return LocalTime.ofNanoOfDay(nanos);
    }

    @Override
    public String toString() {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(toLocalTime());
    }
}
