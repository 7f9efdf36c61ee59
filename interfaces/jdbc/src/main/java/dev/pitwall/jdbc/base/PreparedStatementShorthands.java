package dev.pitwall.jdbc.base;

import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** The setters that are {@code setObject} under another name. */
public interface PreparedStatementShorthands extends PreparedStatement {
    @Override
    default void setNull(int parameterIndex, int sqlType) throws SQLException {
        setObject(parameterIndex, null, sqlType);
    }

    @Override
    default void setBoolean(int parameterIndex, boolean x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setByte(int parameterIndex, byte x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setShort(int parameterIndex, short x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setInt(int parameterIndex, int x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setLong(int parameterIndex, long x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setFloat(int parameterIndex, float x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setDouble(int parameterIndex, double x) throws SQLException {
        setObject(parameterIndex, x);
    }

    @Override
    default void setBigDecimal(int parameterIndex, @Nullable BigDecimal x) throws SQLException {
        setObject(parameterIndex, x, Types.NUMERIC);
    }

    @Override
    default void setString(int parameterIndex, @Nullable String x) throws SQLException {
        setObject(parameterIndex, x, Types.VARCHAR);
    }

    @Override
    default void setBytes(int parameterIndex, byte @Nullable [] x) throws SQLException {
        setObject(parameterIndex, x, Types.VARBINARY);
    }

    @Override
    default void setDate(int parameterIndex, @Nullable Date x) throws SQLException {
        setObject(parameterIndex, x, Types.DATE);
    }

    @Override
    default void setTime(int parameterIndex, @Nullable Time x) throws SQLException {
        setObject(parameterIndex, x, Types.TIME);
    }

    @Override
    default void setTimestamp(int parameterIndex, @Nullable Timestamp x) throws SQLException {
        setObject(parameterIndex, x, Types.TIMESTAMP);
    }

    @Override
    default void setArray(int parameterIndex, @Nullable Array x) throws SQLException {
        setObject(parameterIndex, x, Types.ARRAY);
    }

    @Override
    default void setNString(int parameterIndex, @Nullable String value) throws SQLException {
        setObject(parameterIndex, value, Types.VARCHAR);
    }

    @Override
    default void setObject(int parameterIndex, @Nullable Object x, SQLType targetSqlType) throws SQLException {
        setObject(parameterIndex, x, targetSqlType.getVendorTypeNumber());
    }
}
