package dev.pitwall.bench.tpch;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.pitwall.bench.database.DuckDb;
import dev.pitwall.core.value.Decimals;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunctionBuilder;

/**
 * The files of one scale, in a folder such as {@code sf1} under the root. They are made when first asked for, and
 * written by DuckDB with its defaults, so their layout owes nothing to Pitwall.
 */
public record TpchData(Path root, BigDecimal scale) {
    /** The smallest scale at which the queries have been checked. */
    public static final BigDecimal MIN_SCALE = new BigDecimal("0.01");

    /** Each table's file, by the table's name. */
    public Map<String, Path> parquetFiles() throws IOException, SQLException {
        makeOnce(folder(), this::writeTables);
        Map<String, Path> files = new LinkedHashMap<>();
        for (TpchTable<?> table : TpchTable.getTables()) {
            files.put(table.getTableName(), parquetFile(folder(), table));
        }
        return files;
    }

    public Path lineitemCsv() throws IOException, SQLException {
        Path csv = folder().resolve("lineitem.csv");
        makeOnce(folder(), this::writeTables);
        makeOnce(
                csv,
                (duckDb, target) -> duckDb.execute("COPY (FROM %s) TO %s (FORMAT csv, HEADER)"
                        .formatted(duckDb.quote(parquetFile(folder(), TpchTable.LINE_ITEM)), duckDb.quote(target))));
        return csv;
    }

    private Path folder() {
        return root.resolve("sf" + Decimals.toText(scale));
    }

    private static Path parquetFile(Path folder, TpchTable<?> table) {
        return folder.resolve(table.getTableName() + ".parquet");
    }

    private void writeTables(DuckDb duckDb, Path folder) throws IOException, SQLException {
        Files.createDirectories(folder);
        for (TpchTable<?> table : TpchTable.getTables()) {
            String function = "generate_" + table.getTableName();
            try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
                builder.withName(function)
                        .withFunction(new GeneratedRows<>(table, scale.doubleValue()))
                        .register(duckDb.connection());
            }
            duckDb.execute("COPY (FROM %s()) TO %s (FORMAT parquet, COMPRESSION snappy)"
                    .formatted(function, duckDb.quote(parquetFile(folder, table))));
        }
    }

    /** The target gets its name only when it is whole. What a killed run left is overwritten by the next. */
    private void makeOnce(Path target, Maker maker) throws IOException, SQLException {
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

    private interface Maker {
        void write(DuckDb duckDb, Path target) throws IOException, SQLException;
    }
}
