package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.time.TimeText;
import dev.pitwall.functions.time.Zone;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.tables.format.CommitTimestamps;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * Spanner's timestamp bound: how a read that takes no locks chooses its timestamp.
 *
 * @param micros an age or a timestamp, as the kind says
 */
public record Staleness(Kind kind, long micros) {
    public static final Staleness STRONG = new Staleness(Kind.STRONG, 0);

    public enum Kind {
        STRONG,
        EXACT_STALENESS,
        READ_TIMESTAMP,
        MAX_STALENESS,
        MIN_READ_TIMESTAMP
    }

    /** Reads the form of Google's JDBC driver, such as {@code EXACT_STALENESS 15s}. The zone is for a time with none. */
    public static Staleness parse(String text, ZoneId zone) {
        String[] words = text.strip().split("\\s+", 2);
        String kind = words[0].toUpperCase(Locale.ROOT);
        String value = words.length == 2 ? words[1] : "";
        return switch (kind) {
            case "EXACT_STALENESS", "MAX_STALENESS" -> new Staleness(Kind.valueOf(kind), age(value, text));
            case "READ_TIMESTAMP", "MIN_READ_TIMESTAMP" ->
                new Staleness(Kind.valueOf(kind), timestamp(value, zone, text));
            default -> {
                if (!kind.equals("STRONG") || !value.isEmpty()) {
                    throw invalid(text);
                }
                yield STRONG;
            }
        };
    }

    /** Whether the store is left to choose, which it can do only for a single read. */
    boolean isBounded() {
        return kind == Kind.MAX_STALENESS || kind == Kind.MIN_READ_TIMESTAMP;
    }

    Snapshot snapshot(Store store) {
        return switch (kind) {
            case STRONG -> store.strongSnapshot();
            case EXACT_STALENESS -> store.snapshotAt(store.clock().latest() - micros);
            case READ_TIMESTAMP -> store.snapshotAt(micros);
            case MAX_STALENESS -> store.snapshotNoOlderThan(store.clock().latest() - micros);
            case MIN_READ_TIMESTAMP -> store.snapshotNoOlderThan(micros);
        };
    }

    /** What {@link #parse} reads. */
    @Override
    public String toString() {
        return switch (kind) {
            case STRONG -> kind.name();
            case EXACT_STALENESS, MAX_STALENESS ->
                kind + " "
                        + (micros % 1_000_000 == 0
                                ? micros / 1_000_000 + "s"
                                : micros % 1000 == 0 ? micros / 1000 + "ms" : micros + "us");
            case READ_TIMESTAMP, MIN_READ_TIMESTAMP -> kind + " " + CommitTimestamps.ofMicros(micros);
        };
    }

    private static long age(String value, String whole) {
        String digits = value.replaceFirst("[mun]?s$", "");
        if (!digits.matches("\\d{1,18}")) {
            throw invalid(whole);
        }
        TimeUnit unit = switch (value.substring(digits.length())) {
            case "s" -> TimeUnit.SECONDS;
            case "ms" -> TimeUnit.MILLISECONDS;
            case "us" -> TimeUnit.MICROSECONDS;
            case "ns" -> TimeUnit.NANOSECONDS;
            default -> throw invalid(whole);
        };
        return unit.toMicros(Long.parseLong(digits));
    }

    private static long timestamp(String value, ZoneId zone, String whole) {
        try {
            return CommitTimestamps.toMicros(TimeText.parseTimestamp(Utf8.of(value), new Zone(zone), true));
        } catch (SqlException malformed) {
            throw invalid(whole).because(malformed.getMessage() + ".");
        }
    }

    private static SqlException invalid(String text) {
        return SqlException.invalid("Invalid staleness: " + text)
                .hint("Write STRONG; EXACT_STALENESS or MAX_STALENESS with an age such as 15s, 500ms or 20us;"
                        + " or READ_TIMESTAMP or MIN_READ_TIMESTAMP with a timestamp.");
    }
}
