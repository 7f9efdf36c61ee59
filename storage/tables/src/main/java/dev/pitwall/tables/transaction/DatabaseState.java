package dev.pitwall.tables.transaction;

import dev.pitwall.functions.Sequences;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.tables.layout.SchemaVersion;

/** What a transaction needs of its database. */
public interface DatabaseState {
    Store store();

    Sequences sequences();

    /** The schema as of a timestamp. Fails if that is older than the database keeps, or the database was not there. */
    SchemaVersion versionAt(Snapshot snapshot);

    /** The schema that was committed last. */
    SchemaVersion version();
}
