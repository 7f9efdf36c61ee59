package dev.pitwall.tables.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The databases of one store, and the work that they do in the background. Safe for many threads. */
public final class Databases implements AutoCloseable {
    private static final Duration FIRST_EXPIRY_WAIT = Duration.ofMillis(250);

    private final Store store;
    private final Map<DatabaseName, Database> byName = new ConcurrentHashMap<>();
    private final Set<Key> loadsUnderWay = ConcurrentHashMap.newKeySet();
    private final Garbage garbage;
    private final Chores chores = new Chores();

    /** Takes the store over, and closes it in the end. */
    public Databases(Store store) {
        this.store = store;
        garbage = new Garbage(store);
        try {
            Snapshot now = store.strongSnapshot();
            Cursor listed = now.scan(KeyRange.withPrefix(CatalogKeys.DATABASES), Direction.FORWARD);
            for (Row row = listed.next(); row != null; row = listed.next()) {
                int start = CatalogKeys.DATABASES.length();
                DatabaseName name = DatabaseName.parse(
                        new String(row.key().bytes(), start, row.key().length() - start, UTF_8));
                byName.put(
                        name,
                        new Database(
                                this, name, CatalogKeys.prefixOf(CatalogJson.read(row.cells(), Integer.class)), now));
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
        schemaChanged();
        all().stream()
                .filter(database -> database.state().target().isPresent())
                .forEach(database -> chores.once(database::resumeChange));
        // A process may be too brief for work in the background, so small tables lose their old rows before it goes on.
        chores.onceAwaiting(inEach(Database::deleteExpiredRows), FIRST_EXPIRY_WAIT);
        chores.often(inEach(database -> database.expiry().runIfDue()));
        chores.repeatedly(this::tidy);
        chores.often(inEach(database -> database.statistics().refresh()));
    }

    public Store store() {
        return store;
    }

    /** In the order of their names. */
    public List<Database> all() {
        return byName.values().stream()
                .sorted(Comparator.comparing(database -> database.name().fullName()))
                .toList();
    }

    public Optional<Database> find(DatabaseName name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** @param schema its first, which may have options but no tables */
    public synchronized Database create(DatabaseName name, Schema schema) {
        if (byName.containsKey(name)) {
            throw new SqlException(ErrorCode.ALREADY_EXISTS, "The database " + name + " already exists");
        }
        Key prefix = store.runAttempts(transaction -> {
            Cells last = transaction.read(CatalogKeys.LAST_DATABASE_NUMBER, CatalogKeys.CHANGE);
            int number = last == null ? 1 : CatalogJson.read(last, Integer.class) + 1;
            transaction.write(CatalogKeys.SPACE, CatalogJson.put(CatalogKeys.LAST_DATABASE_NUMBER, number));
            transaction.write(CatalogKeys.SPACE, CatalogJson.put(keyOf(name), number));
            new SchemaRows(CatalogKeys.prefixOf(number)).write(transaction, Schema.EMPTY, SchemaState.settled(schema));
            transaction.commit();
            return CatalogKeys.prefixOf(number);
        });
        Database database = new Database(this, name, prefix, store.strongSnapshot());
        byName.put(name, database);
        schemaChanged();
        return database;
    }

    /** Its open transactions and later statements fail with NOT_FOUND. */
    public void drop(Database database) {
        database.drop(Write.delete(keyOf(database.name())));
        byName.remove(database.name(), database);
        schemaChanged();
    }

    /** Does now what is otherwise done from time to time: erases what was dropped, once no read can reach it. */
    public void tidy() {
        garbage.collect(loadsUnderWay::contains);
    }

    /** A schema change that was taken up after a restart stops, to be taken up again. No statement may be running. */
    @Override
    public void close() {
        try (store) {
            chores.close();
            ifPossible(() ->
                    byName.values().forEach(database -> database.statistics().saveCounts()));
            // A process that is soon over would otherwise never collect anything.
            ifPossible(() -> {
                store.tidy();
                tidy();
            });
        }
    }

    /** So that the space of what was just dropped or given up is free when the statement ends. */
    void tidyIfDiskIsFull() {
        if (store.isDiskFull()) {
            ifPossible(this::tidy);
        }
    }

    private static void ifPossible(Runnable upkeep) {
        try {
            upkeep.run();
        } catch (SqlException _) {
            // No answer depends on it, and a store that can no longer be written must still close.
        }
    }

    boolean isClosing() {
        return chores.isClosing();
    }

    /** Their rows are on the list of garbage, in case of a crash, but must be left alone. */
    Set<Key> loadsUnderWay() {
        return loadsUnderWay;
    }

    synchronized void schemaChanged() {
        store.retention()
                .keepFor(byName.values().stream()
                        .map(database ->
                                DatabaseSettings.retention(database.state().visible()))
                        .reduce(DatabaseSettings.retention(Schema.EMPTY), (a, b) -> a.compareTo(b) > 0 ? a : b));
    }

    private Runnable inEach(Consumer<Database> chore) {
        return () -> all().forEach(database -> chores.run(() -> chore.accept(database)));
    }

    private static Key keyOf(DatabaseName name) {
        return CatalogKeys.DATABASES.plus(name.fullName().getBytes(UTF_8));
    }
}
