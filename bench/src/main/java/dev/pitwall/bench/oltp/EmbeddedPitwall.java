package dev.pitwall.bench.oltp;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Pitwall in this JVM, with its default settings. */
public final class EmbeddedPitwall implements Server {
    private final String url;

    /** Keeps the folder open between runs. */
    private final Connection keeper;

    public EmbeddedPitwall(Path folder) throws SQLException {
        url = "jdbc:pitwall:" + folder.toAbsolutePath();
        keeper = connect();
    }

    @Override
    public String name() {
        return "Pitwall";
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    @Override
    public List<Level> levels() {
        return List.of(Level.SERIALIZABLE);
    }

    @Override
    public String createTable(TableSpec table) {
        String columns = table.columns()
                .replaceAll("\\b(integer|bigint)\\b", "INT64")
                .replaceAll("\\bnumeric\\(\\d+,\\d+\\)", "NUMERIC")
                .replaceAll("\\bvarchar\\b", "STRING")
                .replaceAll("\\btimestamptz\\b", "TIMESTAMP");
        return "CREATE TABLE %s (%s) PRIMARY KEY (%s)".formatted(table.name(), columns, table.key());
    }

    @Override
    public void settle() {}

    @Override
    public Duration ownCpu() {
        return Duration.ZERO;
    }

    @Override
    public void close() throws SQLException {
        keeper.close();
    }
}
