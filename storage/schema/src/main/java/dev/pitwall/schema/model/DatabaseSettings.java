package dev.pitwall.schema.model;

import dev.pitwall.functions.time.Zone;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Optional;

/** A database's options, and what they mean. */
public final class DatabaseSettings {
    public static final String SEQUENCE_KIND = "default_sequence_kind";
    public static final String TIME_ZONE = "default_time_zone";
    public static final String RETENTION = "version_retention_period";

    private static final Duration DEFAULT_RETENTION = Duration.ofHours(1);
    private static final ZoneId SPANNER_ZONE = ZoneId.of("America/Los_Angeles");

    private DatabaseSettings() {}

    /** How far back its versions can be read. */
    public static Duration retention(Schema schema) {
        return schema.option(RETENTION).flatMap(DatabaseSettings::period).orElse(DEFAULT_RETENTION);
    }

    /** The default of its sessions, and the zone in which its schema's expressions are evaluated. */
    public static ZoneId timeZone(Schema schema) {
        return schema.option(TIME_ZONE).map(Zone::parse).orElse(SPANNER_ZONE);
    }

    /** Reads a whole number of days, hours, minutes or seconds, as in {@code 90m}. */
    public static Optional<Duration> period(String text) {
        return text.matches("[0-9]{1,9}[dhms]")
                ? Optional.of(Duration.parse((text.endsWith("d") ? "P" : "PT") + text))
                : Optional.empty();
    }
}
