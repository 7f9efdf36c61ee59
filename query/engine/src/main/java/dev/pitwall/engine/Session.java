package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.transaction.TransactionSettings;
import dev.pitwall.tables.write.Mutation;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One connection's definitions, settings and transaction. Statements come from one thread at a time; {@link #cancel} and {@link
 * #progress} may come from any. Several results may be open at once. Every failure is a {@link SqlException}.
 */
public interface Session extends AutoCloseable {
    /**
     * Runs one statement, or a script in which only the last gives rows. A statement that fails changes nothing, and
     * leaves an open transaction usable unless the failure is ABORTED. A script that fails keeps the stored changes
     * that it made, and only those definitions that came before one.
     */
    Result execute(String sql, Parameters parameters, StatementControl control);

    default Result execute(String sql, Parameters parameters) {
        return execute(sql, parameters, new StatementControl());
    }

    /** Analyzes a statement and runs nothing. A parameter with no value takes the type that its place calls for. */
    Description describe(String sql, Parameters parameters, StatementControl control);

    default Description describe(String sql, Parameters parameters) {
        return describe(sql, parameters, new StatementControl());
    }

    /** Empty unless the text is one INSERT, UPDATE, DELETE or MERGE. It is parsed, and not analyzed. */
    Optional<ChangeOutline> outline(String sql);

    /**
     * Inside a transaction, they wait for its commit: its statements do not see them, and a fault in one fails the commit.
     * Outside one, they are committed now, all or none.
     */
    void mutate(List<Mutation> mutations, StatementControl control);

    /** Each {@code @name} where it first appears, and the empty name for each {@code ?}. No table is opened. */
    List<String> parameterNames(String sql);

    /** Fails whatever this session is now running, open results included, with CANCELLED. Later statements run. */
    void cancel();

    /** How much of the latest statement's reading is done, from 0 to 1, if that is known. */
    OptionalDouble progress();

    /** The tables and views that this session has defined. */
    List<String> tableNames();

    List<Field> columnsOf(String tableName);

    /** The names of the built-in functions, in upper case. */
    List<String> functionNames();

    ZoneId timeZone();

    /** The shortest name of its database. */
    String database();

    /** A new session on the same database, with none of this one's definitions, settings or transaction. */
    Session sibling();

    TransactionSettings transactionSettings();

    /** Fails inside a transaction, unless nothing changes. */
    void configure(TransactionSettings settings);

    boolean inTransaction();

    default void begin() {
        execute("BEGIN", Parameters.NONE).close();
    }

    /** Whether or not it fails, the transaction is over. After any failure but UNKNOWN, nothing is committed. */
    default void commit() {
        execute("COMMIT", Parameters.NONE).close();
    }

    default void rollback() {
        execute("ROLLBACK", Parameters.NONE).close();
    }

    /** Of the last query outside a transaction that read a stored table, or of the last read-only transaction. */
    Optional<Timestamp> readTimestamp();

    /** Of the last commit. Empty if that failed, or had touched no stored table. */
    Optional<Timestamp> commitTimestamp();

    /** Rolls back an open transaction. */
    @Override
    void close();
}
