package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Values;
import dev.pitwall.engine.information.InformationSchema;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.source.Table;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.read.StoredTable;
import java.util.Optional;

/** Finds what a name meant at a past time, for FOR SYSTEM_TIME AS OF. */
final class PastCatalog {
    private PastCatalog() {}

    static Optional<Table> find(StatementContext context, String name, Timestamp time) {
        if (context.isStrict()) {
            throw SqlException.notInSpanner("FOR SYSTEM_TIME AS OF")
                    .hint("Spanner reads the past with a stale transaction, as after SET read_only_staleness.");
        }
        if (Values.compare(time, context.environment().now()) > 0) {
            throw SqlException.outOfRange("FOR SYSTEM_TIME AS OF cannot read the future, and it is not yet " + time);
        }
        Optional<SchemaVersion> then = context.reading()
                .map(now -> now.asOf(CommitTimestamps.toMicros(time)).version());
        if (InformationSchema.holds(name)) {
            return InformationSchema.find(name, then);
        }
        return then.flatMap(version -> StoredNames.of(version.visible())
                .table(name)
                .flatMap(table -> StoredTable.of(version, table.id()).asOf(time)));
    }
}
