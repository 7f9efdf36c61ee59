package dev.pitwall.jdbc.base;

import static dev.pitwall.jdbc.base.Errors.unsupported;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A statement has no named cursors or escape syntax. */
public interface StatementRefusals extends Statement {
    @Override
    default int getMaxFieldSize() {
        return 0;
    }

    @Override
    default void setMaxFieldSize(int max) throws SQLException {
        Errors.refuseIf(max != 0, "Cutting values to a maximum field size");
    }

    @Override
    default void setEscapeProcessing(boolean enable) throws SQLException {
        Errors.refuseIf(enable, "JDBC escape syntax");
    }

    @Override
    default void setCursorName(String name) throws SQLException {
        throw unsupported("Statement.setCursorName");
    }

    @Override
    default void setFetchDirection(int direction) throws SQLException {
        Errors.refuseIf(direction != ResultSet.FETCH_FORWARD, "Any fetch direction but FETCH_FORWARD");
    }

    @Override
    default int getFetchDirection() {
        return ResultSet.FETCH_FORWARD;
    }

    @Override
    default int getResultSetConcurrency() {
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    default int getResultSetType() {
        return ResultSet.TYPE_FORWARD_ONLY;
    }

    @Override
    default int getResultSetHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }
}
