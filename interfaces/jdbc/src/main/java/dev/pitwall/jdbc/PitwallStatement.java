package dev.pitwall.jdbc;

import static java.util.Objects.requireNonNull;

import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.StatementControl;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.SelfWrapper;
import dev.pitwall.jdbc.base.StatementRefusals;
import dev.pitwall.sql.Keywords;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one statement at a time. {@link #cancel} and {@link #close} may come from any thread. */
public sealed class PitwallStatement implements StatementRefusals, SelfWrapper permits PitwallPreparedStatement {
    private static final int NO_COUNT = -1;

    private final PitwallConnection connection;
    private volatile @Nullable StatementControl control;
    private volatile @Nullable PitwallResultSet resultSet;
    private volatile boolean closed;
    private @Nullable Result latestResult;
    private int clearedWarningCount;
    private long updateCount = NO_COUNT;
    private long maxRows;
    private int timeoutSeconds;
    private int fetchSize;
    private boolean poolable = this instanceof PreparedStatement;
    private boolean closeOnCompletion;

    PitwallStatement(PitwallConnection connection) {
        this.connection = connection;
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        return run(sql, Parameters.NONE);
    }

    @Override
    public final ResultSet executeQuery(String sql) throws SQLException {
        execute(sql);
        return requireRows();
    }

    @Override
    public final int executeUpdate(String sql) throws SQLException {
        execute(sql);
        return requireCount();
    }

    @Override
    public final long executeLargeUpdate(String sql) throws SQLException {
        executeUpdate(sql);
        return getLargeUpdateCount();
    }

    /** Runs as far as the first rows, so that most failures come from here and not from the result set. */
    final boolean run(String sql, Parameters parameters) throws SQLException {
        discardResult();
        latestResult = null;
        StatementControl running = timeoutSeconds == 0
                ? new StatementControl()
                : StatementControl.withTimeout(Duration.ofSeconds(timeoutSeconds));
        // Published before the check, so that a close from another thread either is seen or cancels the run.
        control = running;
        checkOpen();
        Result result = connection.withSession(session -> session.execute(sql, parameters, running));
        latestResult = result;
        clearedWarningCount = 0;
        if (result.kind() == Result.Kind.NOTHING) {
            result.close();
            updateCount = result.updateCount().orElse(0);
            return false;
        }
        resultSet = new PitwallResultSet(this, result, maxRows == 0 ? Long.MAX_VALUE : maxRows, connection.timeZone());
        if (closed) {
            discardResult();
        }
        checkOpen();
        return true;
    }

    final ResultSet requireRows() throws SQLException {
        ResultSet rows = getResultSet();
        if (rows == null) {
            throw Errors.invalid("The statement ran, but gives no rows: call execute or executeUpdate for it");
        }
        return rows;
    }

    final int requireCount() throws SQLException {
        if (resultSet != null) {
            discardResult();
            // A change with THEN RETURN has been made by now, so it must not seem to have failed.
            updateCount = requireNonNull(latestResult)
                    .updateCount()
                    .orElseThrow(() -> Errors.invalid("The statement gives rows: call execute or executeQuery for it"));
        }
        return getUpdateCount();
    }

    private void discardResult() {
        PitwallResultSet rows = resultSet;
        resultSet = null;
        updateCount = NO_COUNT;
        if (rows != null) {
            rows.discard();
        }
    }

    /** The program has closed the result set. */
    final void completed() {
        if (closeOnCompletion) {
            close();
        }
    }

    final void checkOpen() throws SQLException {
        connection.checkOpen();
        if (closed) {
            throw Errors.outOfOrder("The statement is closed");
        }
    }

    @Override
    public final @Nullable ResultSet getResultSet() throws SQLException {
        checkOpen();
        return resultSet;
    }

    @Override
    public final int getUpdateCount() throws SQLException {
        return (int) Math.min(getLargeUpdateCount(), Integer.MAX_VALUE);
    }

    @Override
    public final long getLargeUpdateCount() throws SQLException {
        checkOpen();
        return updateCount;
    }

    @Override
    public final boolean getMoreResults() throws SQLException {
        checkOpen();
        discardResult();
        return false;
    }

    @Override
    public final boolean getMoreResults(int current) throws SQLException {
        Errors.refuseIf(current == KEEP_CURRENT_RESULT, "KEEP_CURRENT_RESULT");
        return getMoreResults();
    }

    @Override
    public final @Nullable SQLWarning getWarnings() throws SQLException {
        List<String> warnings = allWarnings();
        SQLWarning chain = null;
        for (String text :
                warnings.subList(clearedWarningCount, warnings.size()).reversed()) {
            SQLWarning warning = new SQLWarning(text, "01000");
            warning.setNextWarning(chain);
            chain = warning;
        }
        return chain;
    }

    @Override
    public final void clearWarnings() throws SQLException {
        clearedWarningCount = allWarnings().size();
    }

    private List<String> allWarnings() throws SQLException {
        checkOpen();
        return latestResult == null ? List.of() : latestResult.warnings();
    }

    @Override
    public final void cancel() throws SQLException {
        checkOpen();
        stop();
    }

    private void stop() {
        StatementControl running = control;
        if (running != null) {
            running.cancel();
        }
    }

    @Override
    public final void close() {
        closed = true;
        stop();
        discardResult();
        connection.forget(this);
    }

    @Override
    public final boolean isClosed() {
        return closed || connection.isClosed();
    }

    @Override
    public final void closeOnCompletion() throws SQLException {
        checkOpen();
        closeOnCompletion = true;
    }

    @Override
    public final boolean isCloseOnCompletion() {
        return closeOnCompletion;
    }

    @Override
    public final PitwallConnection getConnection() throws SQLException {
        checkOpen();
        return connection;
    }

    @Override
    public final void setQueryTimeout(int seconds) throws SQLException {
        Errors.checkNotNegative("The query timeout", seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public final int getQueryTimeout() {
        return timeoutSeconds;
    }

    @Override
    public final void setLargeMaxRows(long count) throws SQLException {
        Errors.checkNotNegative("The maximum of rows", count);
        maxRows = count;
    }

    @Override
    public final long getLargeMaxRows() {
        return maxRows;
    }

    @Override
    public final void setMaxRows(int count) throws SQLException {
        setLargeMaxRows(count);
    }

    @Override
    public final int getMaxRows() {
        return (int) Math.min(maxRows, Integer.MAX_VALUE);
    }

    /** A hint that changes nothing: rows always come a batch at a time. */
    @Override
    public final void setFetchSize(int rows) throws SQLException {
        Errors.checkNotNegative("The fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public final int getFetchSize() {
        return fetchSize;
    }

    @Override
    public final void setPoolable(boolean poolable) {
        this.poolable = poolable;
    }

    @Override
    public final boolean isPoolable() {
        return poolable;
    }

    /** JDBC's own version doubles quotes and leaves backslashes, which in GoogleSQL would let text end the literal. */
    @Override
    public final String enquoteLiteral(String text) {
        return Quoting.quote(text, "'");
    }

    @Override
    public final String enquoteNCharLiteral(String text) {
        return enquoteLiteral(text);
    }

    @Override
    public final String enquoteIdentifier(String name, boolean alwaysQuote) {
        return !alwaysQuote && isSimpleIdentifier(name) ? name : Quoting.quote(name, "`");
    }

    @Override
    public final boolean isSimpleIdentifier(String name) {
        return Keywords.quoteIfNeeded(name).equals(name);
    }
}
