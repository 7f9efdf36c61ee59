package dev.pitwall.tables.transaction;

import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;

/** A database as of one timestamp. It takes no locks, is never aborted and needs no closing. */
public final class ReadOnlyTransaction implements Reading {
    private final DatabaseState database;
    private final Snapshot snapshot;
    private final SchemaVersion version;

    public ReadOnlyTransaction(DatabaseState database, Snapshot snapshot) {
        this.database = database;
        this.snapshot = snapshot;
        this.version = database.versionAt(snapshot);
    }

    public long timestamp() {
        return snapshot.timestamp();
    }

    @Override
    public DatabaseState database() {
        return database;
    }

    @Override
    public SchemaVersion version() {
        return version;
    }

    @Override
    public Snapshot viewOf(TableLayout table) {
        return snapshot;
    }

    /** For work that may last longer than the database keeps old versions. */
    public Retention.Pin pin() {
        return database.store().retention().pin(timestamp());
    }
}
