package dev.pitwall.tables.read;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.BytesBuilder;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.format.CellFormat;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.format.KeyFormat;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where some columns lie in the entries of one index. Safe for many threads. */
final class EntryFormat {
    private final String table;
    private final IndexLayout index;
    private final List<Field> fields = new ArrayList<>();
    private final List<Field> inKey;

    /** In the order of their ids, which is that of an entry's cells. */
    private final List<Field> inCells;

    /** @param part of the key, or -1 for a cell */
    private record Field(int position, ColumnSchema column, int part) {}

    /** @param places of columns that the index holds */
    EntryFormat(TableSchema table, IndexLayout index, List<Integer> places) {
        this.table = table.name();
        this.index = index;
        for (int place : places) {
            fields.add(new Field(fields.size(), table.columns().get(place), index.partOf(place)));
        }
        inKey = Lists.filter(fields, field -> field.part() >= 0);
        inCells = Lists.filter(fields, field -> field.part() < 0);
        inCells.sort(Comparator.comparingInt(field -> field.column().id()));
    }

    /** One for each column. */
    VectorBuilder[] newBuilders() {
        VectorBuilder[] builders = new VectorBuilder[fields.size()];
        for (Field field : fields) {
            builders[field.position()] = VectorBuilder.of(field.column().type());
        }
        return builders;
    }

    /** @param partStarts room for an int for each part of the key */
    void decode(Row entry, int[] partStarts, VectorBuilder[] builders) {
        if (!inKey.isEmpty()) {
            index.locateParts(entry.key(), partStarts);
            decodeKey(entry.key().bytes(), partStarts, builders);
        }
        if (!inCells.isEmpty()) {
            decodeCells(entry.cells().reader(), builders);
        }
    }

    int partCount() {
        return index.parts().size();
    }

    private void decodeKey(byte[] key, int[] partStarts, VectorBuilder[] builders) {
        for (Field field : inKey) {
            int start = partStarts[field.part()];
            Type type = field.column().type();
            VectorBuilder values = builders[field.position()];
            if (ScalarType.isIntegral(type) && !KeyFormat.isNull(key, start)) {
                ((LongBuilder) values).appendLong(KeyFormat.readLong(key, start));
            } else {
                values.appendValue(readable(KeyFormat.read(key, start, type), field));
            }
        }
    }

    private void decodeCells(CellReader cell, VectorBuilder[] builders) {
        boolean more = cell.next();
        for (Field field : inCells) {
            int id = field.column().id();
            while (more && cell.column() < id) {
                more = cell.next();
            }
            VectorBuilder values = builders[field.position()];
            if (!more || cell.column() != id || cell.isNull()) {
                values.appendNull();
            } else if (values instanceof LongBuilder longs) {
                longs.appendLong(CellFormat.readLong(cell.data(), cell.start(), cell.end()));
            } else if (values instanceof BytesBuilder bytes) {
                bytes.appendBytes(cell.data(), cell.start(), cell.end());
            } else {
                values.appendValue(readable(CellFormat.read(cell, field.column().type()), field));
            }
        }
    }

    private @Nullable Object readable(@Nullable Object value, Field field) {
        if (CommitTimestamps.PENDING.equals(value)) {
            throw CommitTimestamps.unreadable(table, field.column().name());
        }
        return value;
    }
}
