package dev.pitwall.bench.tpcds;

import dev.pitwall.bench.data.DataFolder;
import dev.pitwall.core.value.Decimals;
import io.trino.tpcds.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.duckdb.DuckDBTableFunction;

/** The files of one scale, in a subfolder such as {@code tpcds-sf1}. */
public record TpcdsData(DataFolder folder, BigDecimal scale) {
    /** Each table's file, by the table's name. */
    public Map<String, Path> parquetFiles() throws IOException, SQLException {
        Map<String, DuckDBTableFunction<?, ?, ?>> generators = new LinkedHashMap<>();
        for (Table table : Table.getBaseTables()) {
            if (table != Table.DBGEN_VERSION) {
                generators.put(table.getName(), new GeneratedRows(table, scale.doubleValue()));
            }
        }
        return folder.parquetFiles("tpcds-sf" + Decimals.toText(scale), generators);
    }
}
