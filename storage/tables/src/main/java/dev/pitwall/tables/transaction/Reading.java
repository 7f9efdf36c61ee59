package dev.pitwall.tables.transaction;

import dev.pitwall.source.ReadScope;
import dev.pitwall.store.View;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;

/** One consistent state of a database. */
public sealed interface Reading extends ReadScope permits ReadOnlyTransaction, ReadWriteTransaction {
    DatabaseState database();

    SchemaVersion version();

    /** The rows, to read this table and its indexes from. */
    View viewOf(TableLayout table);

    /** The same database at a past timestamp, for FOR SYSTEM_TIME AS OF. */
    default ReadOnlyTransaction asOf(long timestamp) {
        return new ReadOnlyTransaction(database(), database().store().snapshotAt(timestamp));
    }
}
