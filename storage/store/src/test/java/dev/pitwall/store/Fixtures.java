package dev.pitwall.store;

import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.List;

/** Rows of numbers under keys of two bytes. */
final class Fixtures {
    static final int TABLE = 1;
    static final Access READ = Access.reading(TABLE, Columns.ALL);

    private Fixtures() {}

    static Key key(int number) {
        return Key.of(1, number >> 8, number);
    }

    static KeyRange range(int start, int end) {
        return new KeyRange(key(start), key(end));
    }

    static Cells cell(int column, long value) {
        CellWriter cells = new CellWriter(16);
        cells.begin(column, Long.BYTES).writeLong(value);
        return cells.build();
    }

    static Write put(int key, long value) {
        return Write.put(key(key), cell(0, value));
    }

    /** The number in a column, or null if the row or the cell is missing. */
    static Long value(Cells cells, int column) {
        for (CellReader cell = (cells == null ? Cells.NONE : cells).reader(); cell.next(); ) {
            if (cell.column() == column) {
                return ByteReader.longAt(cell.data(), cell.start());
            }
        }
        return null;
    }

    static List<Row> rows(Cursor cursor) {
        List<Row> rows = new ArrayList<>();
        for (Row row = cursor.next(); row != null; row = cursor.next()) {
            rows.add(row);
        }
        return rows;
    }

    static long commit(Store store, Write... writes) {
        return store.run(transaction -> List.of(writes).forEach(write -> transaction.write(TABLE, write)));
    }
}
