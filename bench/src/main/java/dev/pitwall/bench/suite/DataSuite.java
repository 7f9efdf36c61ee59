package dev.pitwall.bench.suite;

import dev.pitwall.bench.data.DataFolder;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.database.Pitwall;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** A suite that reads generated data. */
abstract class DataSuite extends Suite {
    /** The smallest scale at which the queries have been checked. */
    private static final BigDecimal MIN_SCALE = new BigDecimal("0.01");

    @Option(names = "--scale", description = "The scale factor: 1 is a gigabyte of text (${DEFAULT-VALUE}).")
    BigDecimal scale = BigDecimal.ONE;

    @Option(names = "--data", description = "The folder in which data is generated and kept (bench/data).")
    Path folder = Pitwall.root().resolve("bench/data");

    final DataFolder folder() {
        return new DataFolder(folder.toAbsolutePath());
    }

    final BigDecimal scale() {
        require(scale.compareTo(MIN_SCALE) >= 0, "--scale must be at least " + MIN_SCALE);
        return scale;
    }

    static void defineParquetTables(List<Database> databases, Map<String, Path> files) throws SQLException {
        for (Map.Entry<String, Path> table : files.entrySet()) {
            for (Database database : databases) {
                database.defineParquetTable(table.getKey(), table.getValue());
            }
        }
    }
}
