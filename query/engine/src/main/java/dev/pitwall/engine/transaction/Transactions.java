package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.definition.Workspace;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import dev.pitwall.tables.write.Mutation;
import dev.pitwall.tables.write.Mutations;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives each statement of one session the transaction in which it runs. A transaction covers the session's own objects too.
 *
 * <p>One that is aborted stays open, and fails every read and write until it is ended. Otherwise the statements that were
 * meant for it would each commit alone.
 */
public final class Transactions {
    private final Workspace workspace;
    private final MemoryBudget memory;
    private final boolean strict;
    private volatile SessionDatabase database;
    private volatile TransactionSettings settings = TransactionSettings.DEFAULT;
    private volatile @Nullable OpenTransaction open;
    private @Nullable ReadWriteTransaction aborted;
    private @Nullable Long readMicros;
    private @Nullable Long commitMicros;

    public Transactions(SessionDatabase database, Workspace workspace, MemoryBudget memory, boolean strict) {
        this.memory = memory;
        this.strict = strict;
        this.database = database;
        this.workspace = workspace;
    }

    public SessionDatabase database() {
        return database;
    }

    public void use(SessionDatabase other) {
        requireNone("The database cannot be changed");
        database = other;
    }

    public TransactionSettings settings() {
        return settings;
    }

    public void configure(TransactionSettings next) {
        if (!next.equals(settings)) {
            requireNone("The settings of transactions cannot be changed");
            settings = next;
        }
    }

    public boolean isOpen() {
        return open != null;
    }

    /** @param own the session's settings, with what BEGIN says */
    public void begin(TransactionSettings own) {
        requireNone("BEGIN cannot be used");
        open = newTransaction(own);
        workspace.mark();
    }

    /** Those of the open transaction, or of the next. */
    public TransactionSettings currentSettings() {
        OpenTransaction current = open;
        return current == null ? settings : current.settings();
    }

    /** For SET TRANSACTION. */
    public void reconfigureCurrent(TransactionSettings own) {
        OpenTransaction current = join();
        if (current == null || current.started() != null) {
            throw refusal("SET TRANSACTION must come after BEGIN, and before the transaction's first read or write");
        }
        open = newTransaction(own);
    }

    /** Whether or not it fails, the transaction is over. */
    public void commit() {
        OpenTransaction current = open;
        if (current == null) {
            if (settings.autocommit()) {
                throw refusal("There is no transaction to commit")
                        .because("Outside BEGIN, each statement commits by itself.");
            }
            return;
        }
        commitMicros = null;
        try {
            ReadWriteTransaction writer = current.writer();
            if (writer != null) {
                apply(current.mutations(), writer);
                commitMicros = writer.commit();
            }
        } catch (RuntimeException | Error e) {
            end(current, false, SqlException.from(e).code() == ErrorCode.ABORTED);
            throw e;
        }
        end(current, true, false);
    }

    /** Does nothing if none is open. */
    public void rollback() {
        OpenTransaction current = open;
        if (current != null) {
            ReadWriteTransaction writer = current.writer();
            end(current, false, writer != null && writer.isAborted());
        }
    }

    /** Says whether the session waits for its client. */
    public void setIdle(boolean idle) {
        OpenTransaction current = open;
        ReadWriteTransaction writer = current == null ? null : current.writer();
        if (writer != null) {
            writer.setIdle(idle);
        }
    }

    public void define(Definitions next) {
        if (!next.hasObjectsOf(workspace.current())) {
            join();
        }
        workspace.set(next);
    }

    /** What a query sees. Empty if nothing has ever been stored. */
    public Optional<Reading> read() {
        OpenTransaction current = join();
        if (current == null) {
            return database.find()
                    .map(found -> noted(found.read(settings.staleness().snapshot(found.store()))));
        }
        Reading started = current.started();
        return started != null
                ? Optional.of(started)
                : database.find().map(found -> noted(current.start(found, memory)));
    }

    /** What the open transaction sees, or else the newest state. It begins nothing and leaves no trace. */
    public Optional<Reading> peek() {
        return Optional.ofNullable(open)
                .map(OpenTransaction::started)
                .or(() -> database.find().map(found -> found.read(found.store().strongSnapshot())));
    }

    /** Does the work, all or nothing. Outside a transaction it gets a serializable one, and is repeated while aborted. */
    public <T> T write(Function<ReadWriteTransaction, T> work) {
        requireWritable();
        if (join() != null) {
            ReadWriteTransaction writer = (ReadWriteTransaction) read().orElseThrow(database::notFound);
            return writer.atomically(() -> work.apply(writer));
        }
        Database found = database.find().orElseThrow(database::notFound);
        commitMicros = null;
        return found.store().runAttempts(memory, rows -> {
            ReadWriteTransaction writer = new ReadWriteTransaction(found, rows);
            T result = work.apply(writer);
            commitMicros = writer.commit();
            return result;
        });
    }

    /** Inside a transaction they wait for its commit. Outside one they are committed now. */
    public void mutate(List<Mutation> mutations) {
        OpenTransaction current = join();
        write(writer -> {
            if (current == null) {
                apply(mutations, writer);
            } else {
                current.mutations().addAll(mutations);
            }
            return writer;
        });
    }

    public boolean isPartitioned() {
        return settings.partitionedDml() && settings.autocommit() && open == null;
    }

    /** Fails unless a statement that is no part of any transaction may now change the catalog. */
    public void requireFreeToChangeSchema() {
        requireNone("A stored definition cannot be changed");
        requireWritable();
    }

    /** Of the last query outside a transaction, or of the last read-only one. */
    public Optional<Timestamp> readTimestamp() {
        return Optional.ofNullable(readMicros).map(CommitTimestamps::ofMicros);
    }

    /** Empty if the last commit failed, or had nothing to commit in the store. */
    public Optional<Timestamp> commitTimestamp() {
        return Optional.ofNullable(commitMicros).map(CommitTimestamps::ofMicros);
    }

    /** The open transaction. With autocommit off, this begins one. */
    private @Nullable OpenTransaction join() {
        if (open == null && !settings.autocommit()) {
            begin(settings);
        }
        return open;
    }

    private OpenTransaction newTransaction(TransactionSettings own) {
        if (settings.readOnly() && !own.readOnly()) {
            throw refusal("A read-only session cannot have a read-write transaction");
        }
        return new OpenTransaction(own, aborted);
    }

    private void end(OpenTransaction current, boolean committed, boolean wasAborted) {
        ReadWriteTransaction writer = current.writer();
        open = null;
        aborted = wasAborted ? writer : null;
        if (writer != null) {
            writer.close();
        }
        workspace.unmark(!committed);
    }

    private void apply(List<Mutation> mutations, ReadWriteTransaction writer) {
        if (!mutations.isEmpty()) {
            Mutations.apply(writer, mutations, database.now(), strict);
        }
    }

    private Reading noted(Reading reading) {
        if (reading instanceof ReadOnlyTransaction snapshot) {
            readMicros = snapshot.timestamp();
        }
        return reading;
    }

    private void requireWritable() {
        if (currentSettings().readOnly()) {
            throw refusal("A read-only " + (settings.readOnly() ? "session" : "transaction") + " cannot write")
                    .as(Condition.READ_ONLY);
        }
    }

    private void requireNone(String problem) {
        if (open != null) {
            throw refusal(problem + " inside a transaction")
                    .as(Condition.INSIDE_TRANSACTION)
                    .hint("COMMIT or ROLLBACK first.");
        }
    }

    private static SqlException refusal(String message) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, message);
    }
}
