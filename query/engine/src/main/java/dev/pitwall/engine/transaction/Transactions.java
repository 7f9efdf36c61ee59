package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.catalog.DatabaseSettings;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Gives each statement of one session the transaction in which it runs. */
public final class Transactions {
    private static final ZoneId UTC = ZoneId.of("UTC");

    private final Storage storage;
    private final DatabaseName name;

    public Transactions(Storage storage, DatabaseName name) {
        this.storage = storage;
        this.name = name;
    }

    public DatabaseName databaseName() {
        return name;
    }

    /** Empty if nothing has ever been stored. */
    public Optional<Reading> read() {
        return database().map(database -> database.read(database.store().strongSnapshot()));
    }

    public <T> T write(Function<ReadWriteTransaction, T> work) {
        Database database = database().orElseThrow(this::notFound);
        return database.store().runAttempts(rows -> {
            ReadWriteTransaction transaction = new ReadWriteTransaction(database, rows);
            T result = work.apply(transaction);
            transaction.commit();
            return result;
        });
    }

    public Database databaseToChange(UnaryOperator<Schema> edit, Consumer<String> announce) {
        return database().orElseGet(() -> {
            Schema _ = edit.apply(storage.firstSchemaOfMain());
            return storage.open(announce).find(name).orElseThrow(this::notFound);
        });
    }

    public ZoneId defaultTimeZone() {
        if (name.equals(DatabaseName.MAIN) && !storage.isStrict() && !storage.isOpen()) {
            return UTC;
        }
        return DatabaseSettings.timeZone(storage.existing()
                .flatMap(databases -> databases.find(name))
                .map(database -> database.version().visible().schema())
                .orElse(Schema.EMPTY));
    }

    private Optional<Database> database() {
        Optional<Database> found = storage.existing().flatMap(databases -> databases.find(name));
        if (found.isEmpty() && !name.equals(DatabaseName.MAIN)) {
            throw notFound();
        }
        return found;
    }

    private SqlException notFound() {
        return new SqlException(ErrorCode.NOT_FOUND, "Database not found: " + name).hint("CREATE DATABASE makes one.");
    }
}
