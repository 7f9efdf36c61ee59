package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.database.Pitwall;
import dev.pitwall.bench.tpch.TpchData;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** A suite that reads TPC-H data. */
abstract class DataSuite extends Suite {
    @Option(names = "--scale", description = "The scale factor: 1 is six million line items (${DEFAULT-VALUE}).")
    BigDecimal scale = BigDecimal.ONE;

    @Option(names = "--data", description = "The folder in which data is generated and kept (bench/data).")
    Path folder = Pitwall.root().resolve("bench/data");

    final TpchData data() {
        require(scale.compareTo(TpchData.MIN_SCALE) >= 0, "--scale must be at least " + TpchData.MIN_SCALE);
        return new TpchData(folder.toAbsolutePath(), scale);
    }

    final void defineParquetTables(List<Database> databases) throws IOException, SQLException {
        for (Map.Entry<String, Path> table : data().parquetFiles().entrySet()) {
            for (Database database : databases) {
                database.defineParquetTable(table.getKey(), table.getValue());
            }
        }
    }
}
