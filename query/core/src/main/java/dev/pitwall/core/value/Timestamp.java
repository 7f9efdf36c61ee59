package dev.pitwall.core.value;

import dev.pitwall.core.error.SqlException;
import java.time.Instant;

/** A TIMESTAMP in the years 1 to 9999: seconds since 1970 in UTC, and 0 to 999,999,999 nanoseconds more. */
public record Timestamp(long seconds, long nanos) {
    public static final long MIN_SECONDS = Date.MIN_DAYS * 86_400;
    public static final long MAX_SECONDS = Date.MAX_DAYS * 86_400 + 86_399;

    /** Stands for a commit timestamp until it is chosen. It lies far past the year 9999, so no query can compute it. */
    public static final Timestamp PENDING_COMMIT =
            new Timestamp(Long.MAX_VALUE / 1_000_000, Long.MAX_VALUE % 1_000_000 * 1000);

    public static Timestamp of(long seconds, long nanos) {
        checkRange("TIMESTAMP", seconds);
        return new Timestamp(seconds, nanos);
    }

    public static Timestamp of(Instant instant) {
        return of(instant.getEpochSecond(), instant.getNano());
    }

    static void checkRange(String type, long seconds) {
        if (seconds < MIN_SECONDS || seconds > MAX_SECONDS) {
            throw SqlException.outOfRange(
                    type + " is outside the years 1 to 9999: second " + seconds + " from 1970-01-01");
        }
    }

    public Instant toInstant() {
        return Instant.ofEpochSecond(seconds, nanos);
    }

    @Override
    public String toString() {
        return new DateTime(seconds, nanos) + "Z";
    }
}
