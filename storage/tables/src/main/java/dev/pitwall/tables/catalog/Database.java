package dev.pitwall.tables.catalog;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.functions.Sequences;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.store.CommitListener;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.sequence.StoredSequences;
import dev.pitwall.tables.statistics.DatabaseStatistics;
import dev.pitwall.tables.transaction.DatabaseState;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One database: its schema through time, and transactions on its tables. Safe for many threads. */
public final class Database implements DatabaseState {
    private static final long LOCK_POLL_MILLIS = 10;

    private final Databases catalog;
    private final DatabaseName name;
    private final Key prefix;
    private final SchemaRows rows;
    private final KeyRange header;
    private final Expiry expiry = new Expiry(this);
    private final Sequences sequences;
    private final DatabaseStatistics statistics;

    /** Schema changes are made one at a time. */
    private final ReentrantLock changing = new ReentrantLock(true);

    private volatile Current current;
    private volatile @Nullable SchemaVersion lastPastVersion;
    private volatile boolean dropped;

    private record Current(SchemaState state, SchemaVersion version, long retentionMicros) {}

    /** The snapshot must be one in which the database is there, and after which its schema has not changed. */
    Database(Databases catalog, DatabaseName name, Key prefix, Snapshot snapshot) {
        this.catalog = catalog;
        this.name = name;
        this.prefix = prefix;
        sequences = new StoredSequences(catalog.store(), () -> version().enforced());
        rows = new SchemaRows(prefix);
        header = KeyRange.of(rows.headerKey());
        SchemaState state = rows.read(snapshot);
        statistics = new DatabaseStatistics(catalog.store(), snapshot, new DatabaseLayout(prefix, state.visible()));
        current = currentOf(prefix, state, CatalogJson.writtenAt(requireNonNull(snapshot.read(header.start()))));
    }

    public DatabaseName name() {
        return name;
    }

    @Override
    public Store store() {
        return catalog.store();
    }

    @Override
    public Sequences sequences() {
        return sequences;
    }

    @Override
    public SchemaVersion version() {
        requireNotDropped();
        return current.version();
    }

    @Override
    public SchemaVersion versionAt(Snapshot snapshot) {
        snapshot.settle(header);
        SchemaVersion newest = version();
        Current now = current;
        if (snapshot.timestamp() < store().clock().earliest() - now.retentionMicros()) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            "The read timestamp " + CommitTimestamps.ofMicros(snapshot.timestamp()) + " is too old")
                    .because("The database keeps old versions for "
                            + now.state()
                                    .visible()
                                    .option("version_retention_period")
                                    .orElse("1h") + ".")
                    .hint("ALTER DATABASE can set version_retention_period to as much as 7d.");
        }
        return snapshot.timestamp() >= newest.since() ? newest : pastVersion(snapshot);
    }

    public ReadOnlyTransaction read(Snapshot snapshot) {
        return new ReadOnlyTransaction(this, snapshot);
    }

    public ReadWriteTransaction begin(Isolation isolation, MemoryBudget memory) {
        return new ReadWriteTransaction(this, store().begin(isolation, memory));
    }

    /**
     * Changes the schema, while reads and writes go on. It returns once any backfill and validation are done and the new
     * schema is visible. If it fails or is cancelled, the schema is as it was. After a crash it is taken up again.
     *
     * @param edit is given the schema once the changes before it are done. To change nothing, it returns that
     */
    public void change(UnaryOperator<Schema> edit) {
        exclusively(() -> {
            Schema target = edit.apply(version().visible().schema());
            if (target != current.state().visible()) {
                new SchemaChange(this, target).run();
            }
        });
    }

    /**
     * Makes a table and its first rows, of any number, all or nothing.
     *
     * @param edit adds one table, with no index or foreign key, and perhaps drops one
     * @param source gives the loader the rows
     */
    public void load(UnaryOperator<Schema> edit, Consumer<TableLoader> source) {
        exclusively(() -> {
            Schema target = edit.apply(version().visible().schema());
            if (target != current.state().visible()) {
                TableLoader.load(this, target, source);
            }
        });
    }

    /** Gathers the statistics of every table now, as is otherwise done once a table has changed much. */
    public void analyze() {
        statistics.analyze();
    }

    DatabaseStatistics statistics() {
        return statistics;
    }

    /** Applies the row deletion policies now, as is otherwise done in the background. */
    public void deleteExpiredRows() {
        expiry.run();
    }

    Databases catalog() {
        return catalog;
    }

    Expiry expiry() {
        return expiry;
    }

    Key prefix() {
        return prefix;
    }

    SchemaState state() {
        return current.state();
    }

    /** Goes on with a change that a crash or a shutdown cut short. */
    void resumeChange() {
        exclusively(() -> {});
    }

    /** Commits a new state of the schema, with any other writes to the catalog. Returns the commit timestamp. */
    long commit(SchemaState next, List<Write> more) {
        return commit(next, more, _ -> {});
    }

    /** @param condition is run first in the same transaction, and may fail it */
    long commit(SchemaState next, List<Write> more, Consumer<Transaction> condition) {
        SchemaVersion before = version();
        boolean drops = next.enforced().objects().size()
                < before.enforced().schema().objects().size();
        boolean endsChange = before.isChanging() && next.target().isEmpty(); // Every later DROP waits for that.
        long timestamp = store().runAttempts(transaction -> {
            if (drops || endsChange) {
                transaction.markUrgent();
            }
            condition.accept(transaction);
            rows.write(transaction, before.visible().schema(), next);
            more.forEach(write -> transaction.write(CatalogKeys.SPACE, write));
            Orphans.between(before, next).forEach(write -> transaction.write(CatalogKeys.SPACE, write));
            return transaction.commit(new CommitListener() {
                @Override
                public void publish(long timestamp) {
                    current = currentOf(prefix, next, timestamp);
                    statistics.follow(current.version().visible());
                }
            });
        });
        catalog.schemaChanged();
        return timestamp;
    }

    /** Commits the writes that take the database off the catalog's list, and orphans all its rows. */
    void drop(Write unlisting) {
        exclusively(() -> store().runAttempts(transaction -> {
            requireNotDropped(); // Its name may be another's by now.
            transaction.markUrgent();
            transaction.write(CatalogKeys.SPACE, unlisting);
            transaction.write(CatalogKeys.SPACE, Write.delete(header.start()));
            for (Key orphaned :
                    List.of(prefix, header.start(), CatalogKeys.counters(prefix), CatalogKeys.statistics(prefix))) {
                // Readers that are under way must fail or finish, and never see half a table.
                transaction.write(CatalogKeys.SPACE, Garbage.listPrefix(orphaned, true));
            }
            return transaction.commit(new CommitListener() {
                @Override
                public void publish(long timestamp) {
                    dropped = true;
                }
            });
        }));
    }

    private void requireNotDropped() {
        if (dropped) {
            throw new SqlException(ErrorCode.NOT_FOUND, "The database " + name + " has been dropped");
        }
    }

    private void exclusively(Runnable work) {
        try {
            while (!changing.tryLock(LOCK_POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                Checkpoint.check();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SqlException(
                    ErrorCode.CANCELLED, "The thread was interrupted while it waited for a schema change", e);
        }
        try {
            current.state().target().ifPresent(target -> new SchemaChange(this, target).resume());
            work.run();
        } finally {
            changing.unlock();
            catalog.tidyIfDiskIsFull();
        }
    }

    private SchemaVersion pastVersion(Snapshot snapshot) {
        Cells then = snapshot.read(header.start());
        if (then == null) {
            throw new SqlException(
                    ErrorCode.FAILED_PRECONDITION,
                    "The database " + name + " did not yet exist at "
                            + CommitTimestamps.ofMicros(snapshot.timestamp()));
        }
        SchemaVersion version = lastPastVersion;
        if (version == null || version.since() != CatalogJson.writtenAt(then)) {
            version = currentOf(prefix, rows.read(snapshot), CatalogJson.writtenAt(then))
                    .version();
            lastPastVersion = version;
        }
        return version;
    }

    private Current currentOf(Key prefix, SchemaState state, long since) {
        DatabaseLayout visible = new DatabaseLayout(prefix, state.visible());
        DatabaseLayout enforced =
                state.enforced() == state.visible() ? visible : new DatabaseLayout(prefix, state.enforced());
        return new Current(
                state,
                new SchemaVersion(visible, enforced, since, statistics),
                TimeUnit.MICROSECONDS.convert(DatabaseSettings.retention(state.visible())));
    }
}
