package dev.pitwall.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.engine.Result;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.ReadOnlyResultSet;
import dev.pitwall.jdbc.base.ResultSetRefusals;
import dev.pitwall.jdbc.base.ResultSetShorthands;
import dev.pitwall.jdbc.base.SelfWrapper;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over the batches of a result, which holds one batch at a time. The common getters read its vectors in place,
 * and everything else goes through {@link ToJava}.
 */
public final class PitwallResultSet implements ReadOnlyResultSet, ResultSetRefusals, ResultSetShorthands, SelfWrapper {
    private final @Nullable PitwallStatement statement;
    private final Result result;
    private final PitwallResultSetMetaData metadata;
    private final ToJava toJava;
    private final long maxRows;

    private final FlatVector[] bases;
    private final int[][] ids;
    private int batchSize;
    private int row = -1;
    private long rowsBeforeBatch;
    private @Nullable SQLException failure;
    private boolean ended;
    private volatile boolean closed;
    private boolean wasNull;
    private int fetchSize;

    PitwallResultSet(@Nullable PitwallStatement statement, Result result, long maxRows, ZoneId timeZone)
            throws SQLException {
        this.statement = statement;
        this.result = result;
        this.maxRows = maxRows;
        metadata = new PitwallResultSetMetaData(result.columns());
        toJava = new ToJava(timeZone);
        bases = new FlatVector[result.columns().size()];
        ids = new int[bases.length][];
        fetchSize = statement == null ? 0 : statement.getFetchSize();
        fetchBatch();
    }

    @Override
    public boolean next() throws SQLException {
        checkOpen();
        if (row + 1 < batchSize) {
            row++;
            return true;
        }
        row = 0;
        fetchBatch();
        return !ended;
    }

    /** Holds the lock, so that a close from another thread frees nothing that the engine is still using. */
    private synchronized void fetchBatch() throws SQLException {
        checkOpen();
        if (failure != null) {
            // Or a caller that went on would take the rows so far for all of them.
            throw failure;
        }
        rowsBeforeBatch += batchSize;
        batchSize = 0;
        Batch batch;
        try {
            batch = ended || rowsBeforeBatch == maxRows ? null : result.next();
        } catch (SqlException e) {
            result.close();
            failure = Errors.translate(e);
            throw failure;
        }
        if (batch == null) {
            ended = true;
            result.close();
            return;
        }
        for (int i = 0; i < bases.length; i++) {
            bases[i] = batch.column(i).base();
            ids[i] = batch.column(i).ids();
        }
        batchSize = (int) Math.min(batch.rowCount(), maxRows - rowsBeforeBatch);
    }

    /** Where the current row's value lies in the column's base vector. Notes whether it is NULL. */
    private int locate(int column) throws SQLException {
        checkOpen();
        if (!isOnRow()) {
            throw Errors.outOfOrder(ended ? "The result set has no more rows" : "There is no current row: call next");
        }
        int index = Errors.checkIndex("column", column, bases.length);
        int id = ids[index][row];
        wasNull = bases[index].isNull(id);
        return id;
    }

    private boolean isOnRow() {
        return row >= 0 && row < batchSize;
    }

    @Override
    public boolean wasNull() throws SQLException {
        checkOpen();
        return wasNull;
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        int id = locate(column);
        if (!wasNull && bases[column - 1] instanceof LongVector vector && vector.type() == ScalarType.BOOL) {
            return vector.values()[id] != 0;
        }
        return requireNonNullElse(getObject(column, Boolean.class), false);
    }

    @Override
    public int getInt(int column) throws SQLException {
        int id = locate(column);
        if (!wasNull && bases[column - 1] instanceof LongVector vector && vector.type() == ScalarType.INT64) {
            long value = vector.values()[id];
            if (value == (int) value) {
                return (int) value;
            }
        }
        return requireNonNullElse(getObject(column, Integer.class), 0);
    }

    @Override
    public long getLong(int column) throws SQLException {
        int id = locate(column);
        if (!wasNull && bases[column - 1] instanceof LongVector vector && vector.type() == ScalarType.INT64) {
            return vector.values()[id];
        }
        return requireNonNullElse(getObject(column, Long.class), 0L);
    }

    @Override
    public double getDouble(int column) throws SQLException {
        int id = locate(column);
        if (wasNull) {
            return 0;
        }
        if (bases[column - 1] instanceof LongVector vector) {
            long stored = vector.values()[id];
            if (ScalarType.isFloat(vector.type())) {
                return Double.longBitsToDouble(stored);
            }
            if ((vector.type() == ScalarType.INT64 || vector.type() == ScalarType.NUMERIC)
                    && Numbers.fitsDouble(stored)) {
                return (double) stored / (double) Decimals.powerOfTen(vector.scale());
            }
        }
        return requireNonNull(getObject(column, Double.class));
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        int id = locate(column);
        if (!wasNull && bases[column - 1] instanceof LongVector vector && vector.type() == ScalarType.NUMERIC) {
            return Numbers.canonical(vector.values()[id], vector.scale());
        }
        return getObject(column, BigDecimal.class);
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        int id = locate(column);
        if (!wasNull && bases[column - 1] instanceof BytesVector vector && vector.type() == ScalarType.STRING) {
            int start = vector.starts()[id];
            return new String(vector.data(), start, vector.ends()[id] - start, UTF_8);
        }
        return getObject(column, String.class);
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> target) throws SQLException {
        return get(column, target, null);
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        return get(column, Date.class, calendar);
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        return get(column, Time.class, calendar);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        return get(column, Timestamp.class, calendar);
    }

    private <T> @Nullable T get(int column, Class<T> target, @Nullable Calendar calendar) throws SQLException {
        int id = locate(column);
        FlatVector base = bases[column - 1];
        try {
            return toJava.convert(base.get(id), base.type(), target, calendar);
        } catch (SqlException e) {
            String name = metadata.getColumnLabel(column);
            throw Errors.translate(e.because("It is in row %d, column %s."
                    .formatted(rowsBeforeBatch + row + 1, name.isEmpty() ? column : name)));
        }
    }

    @Override
    public int findColumn(String label) throws SQLException {
        checkOpen();
        return metadata.find(label);
    }

    @Override
    public ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        return metadata;
    }

    @Override
    public @Nullable Statement getStatement() throws SQLException {
        checkOpen();
        return statement;
    }

    @Override
    public int getRow() throws SQLException {
        checkOpen();
        long number = isOnRow() ? rowsBeforeBatch + row + 1 : 0;
        if (number > Integer.MAX_VALUE) {
            throw Errors.translate(SqlException.outOfRange("Row " + number + " is past what getRow can count"));
        }
        return (int) number;
    }

    @Override
    public boolean isBeforeFirst() throws SQLException {
        checkOpen();
        return row < 0 && !ended;
    }

    @Override
    public boolean isFirst() throws SQLException {
        checkOpen();
        return isOnRow() && rowsBeforeBatch + row == 0;
    }

    @Override
    public boolean isAfterLast() throws SQLException {
        checkOpen();
        return ended && rowsBeforeBatch > 0;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        Errors.checkNotNegative("The fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public int getFetchSize() {
        return fetchSize;
    }

    /** Warnings belong to the statement, where moving to the next row does not clear them. */
    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return null;
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        if (!closed) {
            discard();
            if (statement != null) {
                statement.completed();
            }
        }
    }

    /** Closes on the statement's behalf, which is no completion. */
    synchronized void discard() {
        closed = true;
        result.close();
    }

    private void checkOpen() throws SQLException {
        if (closed) {
            throw Errors.outOfOrder("The result set is closed");
        }
    }
}
