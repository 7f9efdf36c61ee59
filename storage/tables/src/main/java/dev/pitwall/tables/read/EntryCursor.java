package dev.pitwall.tables.read;

import dev.pitwall.store.Cursor;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Steps through the entries of one index in one range, past the rows that are interleaved with them. */
final class EntryCursor {
    /** Stepping over this many rows takes about as long as a seek. */
    private static final int ROWS_BEFORE_SKIP = 16;

    private final IndexLayout index;
    private final Cursor cursor;
    private final Direction direction;
    private final Consumer<Row> passing;
    private final int[] partStarts;

    /** @param passing is shown the rows of other indexes that are not skipped */
    EntryCursor(IndexLayout index, Cursor cursor, Direction direction, Consumer<Row> passing) {
        this.index = index;
        this.cursor = cursor;
        this.direction = direction;
        this.passing = passing;
        this.partStarts = new int[index.parts().size()];
    }

    /** The next entry, or null at the end. */
    @Nullable
    Row next() {
        int passed = 0;
        for (Row row = cursor.next(); row != null; row = cursor.next()) {
            if (index.locateParts(row.key(), partStarts)) {
                return row;
            }
            passing.accept(row);
            if (++passed >= ROWS_BEFORE_SKIP) {
                cursor.skipTo(index.skipTarget(row.key(), direction));
            }
        }
        return null;
    }
}
