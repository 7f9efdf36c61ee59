package dev.pitwall.bench.database;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pitwall, embedded. */
public final class Pitwall extends Database {
    private final String hint;

    public Pitwall(int threads, @Nullable String executionMode) throws SQLException {
        this(threads, executionMode, null);
    }

    /** With no execution mode, the optimizer chooses one for each query. The memory is a size such as 256M. */
    public Pitwall(int threads, @Nullable String executionMode, @Nullable String memory) throws SQLException {
        super(DriverManager.getConnection(
                "jdbc:pitwall:mem:?threads=" + threads + (memory == null ? "" : "&memory=" + memory)));
        hint = executionMode == null ? "" : "@{execution_mode=" + executionMode + "} ";
    }

    /** The folder of the project, which {@code bench/run} and Maven both supply. */
    public static Path root() {
        return Path.of(System.getProperty("pitwall.root", "")).toAbsolutePath();
    }

    @Override
    public String name() {
        return "Pitwall";
    }

    @Override
    public String translate(String googleSql) {
        return hint + googleSql;
    }

    @Override
    public String quote(Path file) {
        return "'" + file.toString().replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    @Override
    public void defineParquetTable(String name, Path file) throws SQLException {
        execute("DEFINE TABLE " + name + "(format = 'parquet', path = " + quote(file) + ")");
    }

    @Override
    public List<String> commandFor(String sql) {
        return List.of(root().resolve("pitwall").toString(), "-c", sql);
    }
}
