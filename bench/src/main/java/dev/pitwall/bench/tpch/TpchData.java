package dev.pitwall.bench.tpch;

import static java.util.Objects.requireNonNull;

import dev.pitwall.bench.data.DataFolder;
import dev.pitwall.core.value.Decimals;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.duckdb.DuckDBTableFunction;

/** The files of one scale, in a subfolder such as {@code sf1}. */
public record TpchData(DataFolder folder, BigDecimal scale) {
    /** Each table's file, by the table's name. */
    public Map<String, Path> parquetFiles() throws IOException, SQLException {
        Map<String, DuckDBTableFunction<?, ?, ?>> generators = new LinkedHashMap<>();
        for (TpchTable<?> table : TpchTable.getTables()) {
            generators.put(table.getTableName(), new GeneratedRows<>(table, scale.doubleValue()));
        }
        return folder.parquetFiles("sf" + Decimals.toText(scale), generators);
    }

    public Path lineitemCsv() throws IOException, SQLException {
        Path parquet = requireNonNull(parquetFiles().get(TpchTable.LINE_ITEM.getTableName()));
        Path csv = parquet.resolveSibling("lineitem.csv");
        folder.makeOnce(
                csv,
                (duckDb, target) -> duckDb.execute("COPY (FROM %s) TO %s (FORMAT csv, HEADER)"
                        .formatted(duckDb.quote(parquet), duckDb.quote(target))));
        return csv;
    }
}
