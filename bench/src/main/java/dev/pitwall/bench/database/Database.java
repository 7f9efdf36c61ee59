package dev.pitwall.bench.database;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** An open connection to one of the databases under comparison. */
public abstract sealed class Database implements AutoCloseable permits Pitwall, DuckDb {
    private final Connection connection;

    Database(Connection connection) {
        this.connection = connection;
    }

    public abstract String name();

    /** The same query in this database's dialect. */
    public abstract String translate(String googleSql);

    /** The path as a string literal in this database's dialect. */
    public abstract String quote(Path file);

    /** Gives a Parquet file a name, and loads nothing. */
    public abstract void defineParquetTable(String name, Path file) throws SQLException;

    /** The command line of a new process that runs a query of one value and prints that value. */
    public abstract List<String> commandFor(String sql);

    public final Connection connection() {
        return connection;
    }

    public final String version() throws SQLException {
        return connection.getMetaData().getDatabaseProductVersion();
    }

    public final void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public final void close() throws SQLException {
        connection.close();
    }
}
