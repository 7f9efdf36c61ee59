package dev.pitwall.bench.data;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.pitwall.bench.database.DuckDb;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBuilder;

/**
 * Where generated files are kept. They are made when first asked for, and written by DuckDB with its defaults, so their
 * layout owes nothing to Pitwall.
 */
public record DataFolder(Path root) {
    public interface Maker {
        void write(DuckDb duckDb, Path target) throws IOException, SQLException;
    }

    /** Each table's file in the named subfolder, by the table's name. Rows stream, so no scale needs more memory. */
    public Map<String, Path> parquetFiles(String subfolder, Map<String, DuckDBTableFunction<?, ?, ?>> generators)
            throws IOException, SQLException {
        Path folder = root.resolve(subfolder);
        makeOnce(folder, (duckDb, target) -> writeTables(duckDb, target, generators));
        Map<String, Path> files = new LinkedHashMap<>();
        generators.keySet().forEach(table -> files.put(table, parquetFile(folder, table)));
        return files;
    }

    /** The target gets its name only when it is whole. What a killed run left is overwritten by the next. */
    public void makeOnce(Path target, Maker maker) throws IOException, SQLException {
        if (Files.exists(target)) {
            return;
        }
        Files.createDirectories(root);
        try (FileChannel lockFile = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
                var _ = lockFile.lock();
                DuckDb duckDb = new DuckDb(Runtime.getRuntime().availableProcessors())) {
            if (!Files.exists(target)) {
                System.err.println("Generating " + target);
                Path partial = target.resolveSibling(target.getFileName() + ".partial");
                maker.write(duckDb, partial);
                Files.move(partial, target, ATOMIC_MOVE);
            }
        }
    }

    private static Path parquetFile(Path folder, String table) {
        return folder.resolve(table + ".parquet");
    }

    private static void writeTables(DuckDb duckDb, Path folder, Map<String, DuckDBTableFunction<?, ?, ?>> generators)
            throws IOException, SQLException {
        Files.createDirectories(folder);
        for (Map.Entry<String, DuckDBTableFunction<?, ?, ?>> table : generators.entrySet()) {
            String function = "generate_" + table.getKey();
            try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
                builder.withName(function).withFunction(table.getValue()).register(duckDb.connection());
            }
            duckDb.execute("COPY (FROM %s()) TO %s (FORMAT parquet, COMPRESSION snappy)"
                    .formatted(function, duckDb.quote(parquetFile(folder, table.getKey()))));
        }
    }
}
