package dev.pitwall.jdbc.base;

import static dev.pitwall.jdbc.base.Errors.unsupported;

import dev.pitwall.core.error.ErrorCode;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.ClientInfoStatus;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A connection has no savepoints, catalogs, schemas, procedures or locators. */
public interface ConnectionRefusals extends Connection {
    @Override
    default CallableStatement prepareCall(String sql) throws SQLException {
        throw unsupported("Connection.prepareCall");
    }

    @Override
    default String nativeSQL(String sql) {
        return sql;
    }

    @Override
    default void setCatalog(@Nullable String catalog) throws SQLException {
        Errors.refuseIf(catalog != null && !catalog.isEmpty(), "Choosing a catalog");
    }

    @Override
    default @Nullable String getCatalog() {
        return null;
    }

    @Override
    default Statement createStatement(int resultSetType, int resultSetConcurrency) throws SQLException {
        refuseUnlessForwardOnly(resultSetType, resultSetConcurrency);
        return createStatement();
    }

    @Override
    default PreparedStatement prepareStatement(String sql, int resultSetType, int resultSetConcurrency)
            throws SQLException {
        refuseUnlessForwardOnly(resultSetType, resultSetConcurrency);
        return prepareStatement(sql);
    }

    @Override
    default CallableStatement prepareCall(String sql, int resultSetType, int resultSetConcurrency) throws SQLException {
        throw unsupported("Connection.prepareCall");
    }

    @Override
    default Map<String, Class<?>> getTypeMap() {
        return new HashMap<>();
    }

    @Override
    default void setTypeMap(Map<String, Class<?>> map) throws SQLException {
        Errors.refuseTypeMap(map);
    }

    @Override
    default void setHoldability(int holdability) throws SQLException {
        Errors.refuseIf(holdability != ResultSet.HOLD_CURSORS_OVER_COMMIT, "Closing cursors at commit");
    }

    @Override
    default int getHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    default Savepoint setSavepoint() throws SQLException {
        throw unsupported("Connection.setSavepoint");
    }

    @Override
    default Savepoint setSavepoint(String name) throws SQLException {
        throw unsupported("Connection.setSavepoint");
    }

    @Override
    default void rollback(Savepoint savepoint) throws SQLException {
        throw unsupported("Connection.rollback");
    }

    @Override
    default void releaseSavepoint(Savepoint savepoint) throws SQLException {
        throw unsupported("Connection.releaseSavepoint");
    }

    @Override
    default Statement createStatement(int resultSetType, int resultSetConcurrency, int resultSetHoldability)
            throws SQLException {
        setHoldability(resultSetHoldability);
        return createStatement(resultSetType, resultSetConcurrency);
    }

    @Override
    default PreparedStatement prepareStatement(
            String sql, int resultSetType, int resultSetConcurrency, int resultSetHoldability) throws SQLException {
        setHoldability(resultSetHoldability);
        return prepareStatement(sql, resultSetType, resultSetConcurrency);
    }

    @Override
    default CallableStatement prepareCall(
            String sql, int resultSetType, int resultSetConcurrency, int resultSetHoldability) throws SQLException {
        throw unsupported("Connection.prepareCall");
    }

    @Override
    default Clob createClob() throws SQLException {
        throw unsupported("Connection.createClob");
    }

    @Override
    default Blob createBlob() throws SQLException {
        throw unsupported("Connection.createBlob");
    }

    @Override
    default NClob createNClob() throws SQLException {
        throw unsupported("Connection.createNClob");
    }

    @Override
    default SQLXML createSQLXML() throws SQLException {
        throw unsupported("Connection.createSQLXML");
    }

    @Override
    default void setClientInfo(String name, String value) throws SQLClientInfoException {
        throw new SQLClientInfoException(
                "Client info is not supported: " + name,
                "0A000",
                ErrorCode.UNIMPLEMENTED.number(),
                Map.of(name, ClientInfoStatus.REASON_UNKNOWN_PROPERTY));
    }

    @Override
    default void setClientInfo(Properties properties) throws SQLClientInfoException {
        for (String name : properties.stringPropertyNames()) {
            setClientInfo(name, properties.getProperty(name));
        }
    }

    @Override
    default @Nullable String getClientInfo(String name) {
        return null;
    }

    @Override
    default Properties getClientInfo() {
        return new Properties();
    }

    @Override
    default void setSchema(@Nullable String schema) throws SQLException {
        Errors.refuseIf(schema != null && !schema.isEmpty(), "Choosing a schema");
    }

    @Override
    default @Nullable String getSchema() {
        return null;
    }

    @Override
    default void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        throw unsupported("Connection.setNetworkTimeout");
    }

    @Override
    default int getNetworkTimeout() {
        return 0;
    }

    private static void refuseUnlessForwardOnly(int type, int concurrency) throws SQLException {
        Errors.refuseIf(type != ResultSet.TYPE_FORWARD_ONLY, "A scrollable result set");
        Errors.refuseIf(concurrency != ResultSet.CONCUR_READ_ONLY, "An updatable result set");
    }
}
