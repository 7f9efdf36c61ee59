package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.format.CommitTimestamps;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The database that a session has named. It is looked up at each use, since it may be made or dropped at any time. */
public record SessionDatabase(Storage storage, DatabaseName name) {
    private record DefaultZone(ZoneId id) {}

    /** Empty if it is {@code main}, and nothing has ever been stored. Any other must exist. */
    public Optional<Database> find() {
        Optional<Database> found = lookUp();
        if (found.isEmpty() && !isMain()) {
            throw notFound();
        }
        return found;
    }

    /** If there is no data folder, it is made only once {@code edit} has proved valid for an empty database. */
    public Database toChange(UnaryOperator<Schema> edit) {
        return find().orElseGet(() -> {
            Schema _ = edit.apply(storage.firstSchemaOfMain());
            return storage.open().find(name).orElseThrow(this::notFound);
        });
    }

    /** A change that changes nothing, such as DROP ... IF EXISTS, makes no folder either. */
    @SuppressWarnings("ReferenceEquality") // An edit that changes nothing gives its schema back.
    public void change(UnaryOperator<Schema> edit) {
        Schema first = storage.firstSchemaOfMain();
        if (find().isEmpty() && edit.apply(first) == first) {
            return;
        }
        toChange(UnaryOperator.identity()).change(schema -> {
            Schema next = edit.apply(schema);
            if (isMain()) {
                storage.noteSchemaOfMain(next);
            }
            return next;
        });
    }

    /** The database that a statement names. A bare name is one in the same instance. */
    public SessionDatabase other(Identifier written) {
        try {
            DatabaseName parsed = DatabaseName.parse(written.text());
            return new SessionDatabase(
                    storage,
                    parsed.id().equals(written.text())
                            ? new DatabaseName(name.project(), name.instance(), parsed.id())
                            : parsed);
        } catch (SqlException failure) {
            throw failure.at(written.span());
        }
    }

    public boolean isMain() {
        return name.equals(DatabaseName.MAIN);
    }

    public ZoneId defaultTimeZone() {
        if (isMain() && storage.knowsMainIsInUtc()) {
            return Storage.UTC;
        }
        return lookUp().map(database -> database.version()
                        .visible()
                        .derived(
                                DefaultZone.class,
                                layout -> new DefaultZone(DatabaseSettings.timeZone(layout.schema())))
                        .id())
                .orElseGet(() -> DatabaseSettings.timeZone(isMain() ? storage.firstSchemaOfMain() : Schema.EMPTY));
    }

    /** By the store's clock once that runs, so that no commit which has returned is in the future. */
    public Timestamp now() {
        return storage.ifOpen()
                .map(databases ->
                        CommitTimestamps.ofMicros(databases.store().clock().latest()))
                .orElseGet(() -> Timestamp.of(Instant.now()));
    }

    public SqlException notFound() {
        return new SqlException(ErrorCode.NOT_FOUND, "Database not found: " + name)
                .hint("SHOW DATABASES lists them, and CREATE DATABASE makes one.");
    }

    private Optional<Database> lookUp() {
        return storage.existing().flatMap(databases -> databases.find(name));
    }
}
