package dev.pitwall.functions;

import dev.pitwall.core.value.Timestamp;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a statement's expressions depend on beside their data.
 *
 * @param timeZone the default time zone
 * @param now when the statement started
 * @param lateValues by slot, the constants that were left open so that the plan could serve other executions too
 */
public record Environment(ZoneId timeZone, Timestamp now, List<@Nullable Object> lateValues, Sequences sequences) {
    public Environment(ZoneId timeZone, Timestamp now) {
        this(timeZone, now, Sequences.NONE);
    }

    public Environment(ZoneId timeZone, Timestamp now, Sequences sequences) {
        this(timeZone, now, List.of(), sequences);
    }

    public Environment withLateValues(List<@Nullable Object> values) {
        return new Environment(timeZone, now, values, sequences);
    }
}
