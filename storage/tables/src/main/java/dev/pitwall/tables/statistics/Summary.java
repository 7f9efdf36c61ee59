package dev.pitwall.tables.statistics;

import dev.pitwall.core.type.Type;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.tables.format.CellFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What one scan found in a table. The catalog stores it by the names of its components.
 *
 * @param columns by their ids
 */
public record Summary(long rows, Map<Integer, Summary.Column> columns) {
    /** A column with more distinct values than this share of the rows is taken to gain new ones as the table grows. */
    private static final double OPEN_ENDED_SHARE = 0.1;

    /** @param bounds cells that hold the least value and the greatest */
    public record Column(long nulls, long distinct, byte[] bounds) {
        static Column of(long nulls, long distinct, @Nullable Object least, @Nullable Object greatest) {
            CellWriter bounds = new CellWriter(32);
            CellFormat.write(bounds, 0, least);
            CellFormat.write(bounds, 1, greatest);
            return new Column(nulls, distinct, bounds.build().data());
        }
    }

    /** What is likely to hold now that the table has another number of rows. */
    TableStatistics scaledTo(long rowsNow, TableSchema table) {
        Map<Integer, ColumnStatistics> byPlace = new HashMap<>();
        for (int place = 0; place < table.columns().size() && rows > 0; place++) {
            ColumnSchema column = table.columns().get(place);
            Column known = columns.get(column.id());
            if (known != null) {
                byPlace.put(place, scaled(known, column.type(), (double) rowsNow / rows));
            }
        }
        return new TableStatistics(OptionalLong.of(rowsNow), byPlace);
    }

    private ColumnStatistics scaled(Column column, Type type, double growth) {
        CellReader bounds = new Cells(column.bounds(), 0).reader();
        bounds.next();
        Object least = CellFormat.read(bounds, type);
        bounds.next();
        boolean openEnded = column.distinct() > OPEN_ENDED_SHARE * rows;
        return new ColumnStatistics(
                least,
                CellFormat.read(bounds, type),
                OptionalLong.of(Math.round(column.nulls() * growth)),
                OptionalLong.of(openEnded ? Math.round(column.distinct() * growth) : column.distinct()));
    }
}
