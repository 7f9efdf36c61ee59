package dev.pitwall.bench.tpcds;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import io.trino.tpcds.column.Column;
import io.trino.tpcds.column.ColumnType;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/** One TPC-DS table as a table function of DuckDB. */
record GeneratedRows(Table table, double scale)
        implements DuckDBTableFunction<Table, Iterator<List<List<String>>>, Void> {
    @Override
    public Table bind(DuckDBTableFunctionBindInfo result) throws SQLException {
        for (Column column : table.getColumns()) {
            String name = column.getName();
            ColumnType type = column.getType();
            switch (type.getBase()) {
                case IDENTIFIER -> result.addResultColumn(name, Long.class);
                case INTEGER -> result.addResultColumn(name, Integer.class);
                case DATE -> result.addResultColumn(name, LocalDate.class);
                case CHAR, VARCHAR, TIME -> result.addResultColumn(name, String.class);
                case DECIMAL -> {
                    try (DuckDBLogicalType decimal = DuckDBLogicalType.decimal(
                            type.getPrecision().orElseThrow(), type.getScale().orElseThrow())) {
                        result.addResultColumn(name, decimal);
                    }
                }
            }
        }
        return table;
    }

    @Override
    public Iterator<List<List<String>>> init(DuckDBTableFunctionInitInfo scan) {
        scan.setMaxThreads(1);
        Session session = Session.getDefaultSession().withScale(scale).withTable(table);
        return Results.constructResults(table, session).iterator();
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
        Iterator<List<List<String>>> rows = call.getInitData();
        Column[] columns = table.getColumns();
        long row = 0;
        for (; row < chunk.capacity() && rows.hasNext(); row++) {
            // A sale may be followed by its return, which belongs to another table.
            List<String> values = rows.next().getFirst();
            for (int i = 0; i < columns.length; i++) {
                write(columns[i].getType(), values.get(columns[i].getPosition()), chunk.vector(i), row);
            }
        }
        return row;
    }

    private static void write(ColumnType type, @Nullable String value, DuckDBWritableVector vector, long row) {
        if (value == null) {
            vector.setNull(row);
            return;
        }
        switch (type.getBase()) {
            case IDENTIFIER -> vector.setLong(row, Long.parseLong(value));
            case INTEGER -> vector.setInt(row, Integer.parseInt(value));
            case DATE -> vector.setDate(row, LocalDate.parse(value));
            case CHAR, VARCHAR, TIME -> vector.setString(row, value);
            case DECIMAL -> vector.setBigDecimal(row, new BigDecimal(value));
        }
    }
}
