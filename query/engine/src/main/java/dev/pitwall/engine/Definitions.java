package dev.pitwall.engine;

import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.source.TableOptions;
import java.time.ZoneId;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a session's DEFINE TABLE and SET statements have said. It is immutable, so a statement keeps the definitions it
 * started with, and a script can be described without leaving any behind.
 *
 * @param tables by name, in any case. Only options are kept, so each statement sees the files as they then are
 * @param mode that of a query with no hint, or empty to let the optimizer choose
 */
record Definitions(SortedMap<String, TableOptions> tables, ZoneId timeZone, Optional<ExecutionMode> mode) {
    static final Definitions INITIAL =
            new Definitions(new TreeMap<>(String.CASE_INSENSITIVE_ORDER), ZoneId.of("UTC"), Optional.empty());

    /** Replaces any table of the same name. */
    Definitions withTable(String name, TableOptions options) {
        SortedMap<String, TableOptions> more = new TreeMap<>(tables);
        more.remove(name); // So that the new spelling is the one kept.
        more.put(name, options);
        return new Definitions(more, timeZone, mode);
    }

    Definitions withTimeZone(ZoneId zone) {
        return new Definitions(tables, zone, mode);
    }

    Definitions withMode(Optional<ExecutionMode> demanded) {
        return new Definitions(tables, timeZone, demanded);
    }
}
