package dev.pitwall.tables.read;

import dev.pitwall.store.Snapshot;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Row;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the row of an ancestor table that each entry lies beneath. For one thread. */
final class Ancestor {
    private final View view;
    private final TableColumns columns;
    private final int[] partStarts;
    private @Nullable Key key;
    private @Nullable Row row;

    Ancestor(View view, TableColumns columns) {
        this.view = view;
        this.columns = columns;
        this.partStarts = new int[columns.index().parts().size()];
    }

    /** Keeps a row that the scan passes, if it is the ancestor's. A transaction holds no lock on it, so cannot use it. */
    void notice(Row passed) {
        if (view instanceof Snapshot && columns.index().locateParts(passed.key(), partStarts)) {
            key = passed.key();
            row = passed;
        }
    }

    /** Null if there is none, which INTERLEAVE IN allows without PARENT. */
    @Nullable
    Row above(Key entry) {
        if (key == null || !startsWith(entry.bytes(), key.bytes())) {
            key = columns.index().keyAbove(entry);
            Cells cells = view.read(key, columns.entryAccess());
            row = cells == null ? null : new Row(key, cells);
        }
        return row;
    }

    private static boolean startsWith(byte[] bytes, byte[] prefix) {
        return bytes.length > prefix.length && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
    }
}
