package dev.pitwall.jdbc.base;

import static dev.pitwall.jdbc.base.Errors.unsupported;

import java.io.InputStream;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.ResultSet;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;

/** A result set moves forward only, and has no locators. */
public interface ResultSetRefusals extends ResultSet {
    @Override
    default int getHoldability() {
        return HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    default int getType() {
        return TYPE_FORWARD_ONLY;
    }

    @Override
    default int getFetchDirection() {
        return FETCH_FORWARD;
    }

    @Override
    default void setFetchDirection(int direction) throws SQLException {
        Errors.refuseIf(direction != FETCH_FORWARD, "Any fetch direction but FETCH_FORWARD");
    }

    @Override
    @Deprecated
    default BigDecimal getBigDecimal(int columnIndex, int scale) throws SQLException {
        throw unsupported("ResultSet.getBigDecimal with a scale");
    }

    @Override
    default InputStream getAsciiStream(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getAsciiStream");
    }

    @Override
    @Deprecated
    default InputStream getUnicodeStream(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getUnicodeStream");
    }

    @Override
    @Deprecated
    default BigDecimal getBigDecimal(String columnLabel, int scale) throws SQLException {
        throw unsupported("ResultSet.getBigDecimal with a scale");
    }

    @Override
    default InputStream getAsciiStream(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getAsciiStream");
    }

    @Override
    @Deprecated
    default InputStream getUnicodeStream(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getUnicodeStream");
    }

    @Override
    default boolean isLast() throws SQLException {
        throw unsupported("ResultSet.isLast");
    }

    @Override
    default void beforeFirst() throws SQLException {
        throw unsupported("ResultSet.beforeFirst");
    }

    @Override
    default void afterLast() throws SQLException {
        throw unsupported("ResultSet.afterLast");
    }

    @Override
    default boolean first() throws SQLException {
        throw unsupported("ResultSet.first");
    }

    @Override
    default boolean last() throws SQLException {
        throw unsupported("ResultSet.last");
    }

    @Override
    default boolean absolute(int row) throws SQLException {
        throw unsupported("ResultSet.absolute");
    }

    @Override
    default boolean relative(int rows) throws SQLException {
        throw unsupported("ResultSet.relative");
    }

    @Override
    default boolean previous() throws SQLException {
        throw unsupported("ResultSet.previous");
    }

    @Override
    default Ref getRef(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getRef");
    }

    @Override
    default Blob getBlob(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getBlob");
    }

    @Override
    default Clob getClob(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getClob");
    }

    @Override
    default Ref getRef(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getRef");
    }

    @Override
    default Blob getBlob(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getBlob");
    }

    @Override
    default Clob getClob(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getClob");
    }

    @Override
    default URL getURL(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getURL");
    }

    @Override
    default URL getURL(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getURL");
    }

    @Override
    default RowId getRowId(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getRowId");
    }

    @Override
    default RowId getRowId(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getRowId");
    }

    @Override
    default NClob getNClob(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getNClob");
    }

    @Override
    default NClob getNClob(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getNClob");
    }

    @Override
    default SQLXML getSQLXML(int columnIndex) throws SQLException {
        throw unsupported("ResultSet.getSQLXML");
    }

    @Override
    default SQLXML getSQLXML(String columnLabel) throws SQLException {
        throw unsupported("ResultSet.getSQLXML");
    }
}
