package dev.pitwall.tables.read;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.BytesBuilder;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.format.CellFormat;
import dev.pitwall.tables.format.KeyFormat;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects some columns of an index's entries in vectors. */
final class EntryDecoder {
    private final Target[] byPosition;
    private final List<Target> inKey = new ArrayList<>();

    /** In the order of their ids, which is that of an entry's cells. */
    private final List<Target> inCells = new ArrayList<>();

    /** @param part of the key, or -1 for a cell */
    private record Target(ColumnSchema column, int part, VectorBuilder values) {}

    /** @param places of columns that the index holds */
    EntryDecoder(TableSchema table, IndexLayout index, List<Integer> places) {
        byPosition = new Target[places.size()];
        for (int i = 0; i < byPosition.length; i++) {
            ColumnSchema column = table.columns().get(places.get(i));
            byPosition[i] = new Target(column, KeySearch.partOf(index, places.get(i)), VectorBuilder.of(column.type()));
            (byPosition[i].part() < 0 ? inCells : inKey).add(byPosition[i]);
        }
        inCells.sort(Comparator.comparingInt(target -> target.column().id()));
    }

    void add(Row entry, int[] partStarts) {
        byte[] key = entry.key().bytes();
        for (Target target : inKey) {
            int start = partStarts[target.part()];
            Type type = target.column().type();
            if (ScalarType.isIntegral(type) && !KeyFormat.isNull(key, start)) {
                ((LongBuilder) target.values()).appendLong(KeyFormat.readLong(key, start));
            } else {
                target.values().appendValue(KeyFormat.read(key, start, type));
            }
        }
        if (!inCells.isEmpty()) {
            addCells(entry.cells().reader());
        }
    }

    /** The entries so far, in the column at a position among the places. */
    Vector column(int position) {
        return byPosition[position].values().build();
    }

    void clear() {
        for (Target target : byPosition) {
            target.values().clear();
        }
    }

    private void addCells(CellReader cell) {
        boolean more = cell.next();
        for (Target target : inCells) {
            int id = target.column().id();
            while (more && cell.column() < id) {
                more = cell.next();
            }
            if (!more || cell.column() != id || cell.isNull()) {
                target.values().appendNull();
                continue;
            }
            byte[] data = cell.data();
            switch (target.values()) {
                case LongBuilder longs -> longs.appendLong(CellFormat.readLong(data, cell.start(), cell.end()));
                case BytesBuilder bytes -> bytes.appendBytes(data, cell.start(), cell.end());
                default ->
                    target.values()
                            .appendValue(CellFormat.read(cell, target.column().type()));
            }
        }
    }
}
