package dev.pitwall.jdbc;

import static dev.pitwall.jdbc.base.Errors.unsupported;

import dev.pitwall.jdbc.base.Errors;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The driver for {@code jdbc:pitwall:} URLs. {@link DriverManager} finds it on the class path. */
public final class PitwallDriver implements Driver {
    static {
        try {
            DriverManager.registerDriver(new PitwallDriver());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(ConnectionSettings.URL_PREFIX);
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        if (!acceptsURL(url)) {
            return null;
        }
        return Errors.translating(() -> new PitwallConnection(url, ConnectionSettings.parse(url, properties)));
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) throws SQLException {
        return Errors.translating(() -> ConnectionSettings.describe(url, properties));
    }

    @Override
    public int getMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getMinorVersion() {
        return Version.MINOR;
    }

    /** Compliance asks for SQL-92, which GoogleSQL is not. */
    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw unsupported("Driver.getParentLogger");
    }
}
