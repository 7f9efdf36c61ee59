package dev.pitwall.functions;

import dev.pitwall.core.value.Timestamp;
import java.time.ZoneId;

/**
 * What a statement's expressions depend on beside their data.
 *
 * @param timeZone the default time zone
 * @param now when the statement started
 */
public record Environment(ZoneId timeZone, Timestamp now) {}
