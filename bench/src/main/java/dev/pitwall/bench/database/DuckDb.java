package dev.pitwall.bench.database;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBDriver;

/** DuckDB, embedded. It downloads nothing, and keeps no file's content from one query to the next. */
public final class DuckDb extends Database {
    public DuckDb(int threads) throws SQLException {
        super(DriverManager.getConnection("jdbc:duckdb:", settings(threads)));
    }

    /** The process that {@link #commandFor} starts. */
    public static void main(String[] arguments) throws SQLException {
        try (DuckDb database = new DuckDb(Runtime.getRuntime().availableProcessors());
                Statement statement = database.connection().createStatement();
                ResultSet rows = statement.executeQuery(arguments[0])) {
            while (rows.next()) {
                System.out.println(rows.getString(1));
            }
        }
    }

    private static Properties settings(int threads) {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("enable_external_file_cache", "false");
        settings.setProperty("default_null_order", "nulls_first_on_asc_last_on_desc");
        settings.setProperty("threads", Integer.toString(threads));
        return settings;
    }

    @Override
    public String name() {
        return "DuckDB";
    }

    /**
     * A bare decimal is exact in DuckDB, and a date plus an interval is a timestamp. Both are respelled so that DuckDB
     * compares each column with a constant of the column's own type, as Pitwall does.
     */
    @Override
    public String translate(String googleSql) {
        return googleSql
                .replaceAll("NUMERIC\\s+'([\\d.]+)'", "$1")
                .replace(" AS FLOAT64)", " AS DOUBLE)")
                .replaceAll("UNNEST\\(GENERATE_ARRAY(\\(.+?\\))\\) AS (\\w+)", "generate_series$1 AS series($2)")
                .replaceAll("DATE_ADD\\((DATE '[\\d-]+'), (INTERVAL \\d+ \\w+)\\)", "CAST($1 + $2 AS DATE)")
                .replaceAll("DATE_SUB\\((DATE '[\\d-]+'), (INTERVAL \\d+ \\w+)\\)", "CAST($1 - $2 AS DATE)");
    }

    @Override
    public String quote(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }

    @Override
    public void defineParquetTable(String name, Path file) throws SQLException {
        execute("CREATE VIEW " + name + " AS SELECT * FROM read_parquet(" + quote(file) + ")");
    }

    /** Only two jars are on the class path, so that the process pays for no other driver. */
    @Override
    public List<String> commandFor(String sql) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                locate(DuckDb.class) + File.pathSeparator + locate(DuckDBDriver.class),
                DuckDb.class.getName(),
                sql);
    }

    private static Path locate(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
