package dev.pitwall.bench.tpch;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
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

/** One TPC-H table as a table function of DuckDB. */
record GeneratedRows<E extends TpchEntity>(TpchTable<E> table, double scale)
        implements DuckDBTableFunction<TpchTable<E>, Iterator<E>, Void> {

    @Override
    public TpchTable<E> bind(DuckDBTableFunctionBindInfo result) throws SQLException {
        try (DuckDBLogicalType money = DuckDBLogicalType.decimal(15, 2)) {
            for (TpchColumn<E> column : table.getColumns()) {
                String name = column.getColumnName();
                switch (column.getType().getBase()) {
                    case IDENTIFIER -> result.addResultColumn(name, Long.class);
                    case INTEGER -> result.addResultColumn(name, Integer.class);
                    case DOUBLE -> result.addResultColumn(name, money);
                    case DATE -> result.addResultColumn(name, LocalDate.class);
                    case VARCHAR -> result.addResultColumn(name, String.class);
                }
            }
        }
        return table;
    }

    @Override
    public Iterator<E> init(DuckDBTableFunctionInitInfo scan) {
        scan.setMaxThreads(1);
        return table.createGenerator(scale, 1, 1).iterator();
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
        Iterator<E> entities = call.getInitData();
        List<TpchColumn<E>> columns = table.getColumns();
        long row = 0;
        for (; row < chunk.capacity() && entities.hasNext(); row++) {
            E entity = entities.next();
            for (int i = 0; i < columns.size(); i++) {
                write(columns.get(i), entity, chunk.vector(i), row);
            }
        }
        return row;
    }

    private void write(TpchColumn<E> column, E entity, DuckDBWritableVector vector, long row) {
        switch (column.getType().getBase()) {
            case IDENTIFIER -> vector.setLong(row, column.getIdentifier(entity));
            case INTEGER -> vector.setInt(row, column.getInteger(entity));
            // The generator counts in hundredths and divides at the end, so this recovers the count exactly.
            case DOUBLE -> vector.setBigDecimal(row, BigDecimal.valueOf(Math.round(column.getDouble(entity) * 100), 2));
            case DATE -> vector.setDate(row, LocalDate.ofEpochDay(column.getDate(entity)));
            case VARCHAR -> vector.setString(row, column.getString(entity));
        }
    }
}
