package dev.pitwall.tables.catalog;

import dev.pitwall.functions.time.Zone;
import dev.pitwall.schema.model.Schema;
import java.time.Duration;
import java.time.ZoneId;

/** What a database's options mean. */
public final class DatabaseSettings {
    private static final Duration DEFAULT_RETENTION = Duration.ofHours(1);
    private static final ZoneId SPANNER_ZONE = ZoneId.of("America/Los_Angeles");

    private DatabaseSettings() {}

    /** How far back its versions can be read. */
    public static Duration retention(Schema schema) {
        return schema.option("version_retention_period")
                .map(period -> Duration.parse((period.endsWith("d") ? "P" : "PT") + period))
                .orElse(DEFAULT_RETENTION);
    }

    /** The default of its sessions, and the zone in which its schema's expressions are evaluated. */
    public static ZoneId timeZone(Schema schema) {
        return schema.option("default_time_zone").map(Zone::parse).orElse(SPANNER_ZONE);
    }
}
