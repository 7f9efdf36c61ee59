package dev.pitwall.tables.transaction;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.CommitListener;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A transaction under the schema that was newest when it began. It is aborted if, by its commit timestamp, that schema has
 * changed for a table that it used. So once a change has committed, every later commit keeps to it.
 *
 * <p>It is also aborted by a read that ends after such a change. Others may have written under the new schema by then,
 * and so left an index that this one still knows behind its table.
 */
public final class ReadWriteTransaction implements Reading, AutoCloseable {
    private final DatabaseState database;
    private final Transaction rows;
    private final SchemaVersion version;
    private final Set<Integer> usedTables = ConcurrentHashMap.newKeySet();
    private volatile PendingColumns pending = PendingColumns.NONE;

    /** The newest schema that the tables it has used were found to agree with. */
    private volatile SchemaVersion agreed;

    public ReadWriteTransaction(DatabaseState database, Transaction rows) {
        this.database = database;
        this.rows = rows;
        this.version = database.version();
        this.agreed = version;
        rows.checkAfterEachRead(this::checkNewestSchema);
    }

    /** Does the work and commits it, again and again while it is aborted. Returns the commit timestamp. */
    public static long run(DatabaseState database, Consumer<ReadWriteTransaction> work) {
        return database.store().runAttempts(rows -> {
            ReadWriteTransaction transaction = new ReadWriteTransaction(database, rows);
            work.accept(transaction);
            return transaction.commit();
        });
    }

    @Override
    public DatabaseState database() {
        return database;
    }

    @Override
    public SchemaVersion version() {
        return version;
    }

    /** The rows, to read and write this table and its indexes in. */
    @Override
    public Transaction viewOf(TableLayout table) {
        if (usedTables.add(table.id())) {
            checkSchema(table.id(), database.version());
        }
        return rows;
    }

    public PendingColumns pending() {
        return pending;
    }

    /** Notes that a row was given the commit timestamp in a column. */
    public void notePending(TableLayout table, int place, boolean strict) {
        pending = pending.with(table.id(), place, strict);
    }

    /**
     * Does the work of a statement that writes. If that fails, its writes are taken back and the transaction goes on. They
     * may rest on anything that it reads, so all that must still be so at the commit, even under repeatable read.
     */
    public <T extends @Nullable Object> T atomically(Supplier<T> statement) {
        rows.checkActive();
        rows.savepoint();
        rows.setChecksAllReads(true);
        PendingColumns before = pending;
        try {
            return statement.get();
        } catch (RuntimeException | Error e) {
            rows.undoToSavepoint();
            pending = before;
            throw e;
        } finally {
            rows.setChecksAllReads(false);
        }
    }

    public Isolation isolation() {
        return rows.isolation();
    }

    public boolean isAborted() {
        try {
            rows.checkActive();
            return false;
        } catch (SqlException failure) {
            return failure.code() == ErrorCode.ABORTED;
        }
    }

    /** Says whether it waits for its client. One that does so for long is aborted when another needs its locks. */
    public void setIdle(boolean idle) {
        rows.setIdle(idle);
    }

    /** Returns the commit timestamp. Whether or not it fails, the transaction is over. */
    public long commit() {
        return rows.commit(new CommitListener() {
            @Override
            public void check(long timestamp) {
                checkSchema(database.versionAt(database.store().snapshotAt(timestamp - 1)));
            }

            @Override
            public void committed(Write write, int index) {
                version.statistics().count(write, index);
            }
        });
    }

    /** Ends this and begins another of the same age, under the newest schema. */
    public ReadWriteTransaction retry() {
        return new ReadWriteTransaction(database, rows.retry());
    }

    /** Rolls it back, unless it has committed. Any thread may call it. */
    @Override
    public void close() {
        rows.close();
    }

    private void checkNewestSchema() {
        SchemaVersion newest = database.version();
        if (newest.since() != agreed.since()) {
            checkSchema(newest);
            agreed = newest;
        }
    }

    private void checkSchema(SchemaVersion then) {
        if (then.since() != version.since()) {
            usedTables.forEach(table -> checkSchema(table, then));
        }
    }

    private void checkSchema(int table, SchemaVersion then) {
        DatabaseLayout own = version.enforced();
        // One that began during a step of a change may have relied on an index that was not yet filled.
        if (then.since() != version.since()
                && !(own.agreesOn(table, then.enforced()) && own.agreesOn(table, version.visible()))) {
            throw rows.abort("The schema of " + own.schema().table(table).name() + " changed while it ran.");
        }
    }
}
