package dev.pitwall.tables.read;

import dev.pitwall.store.Access;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through the entries of one index in some stretches. For one thread. */
final class Entries {
    private final View view;
    private final IndexLayout index;
    private final Access access;
    private final int[] partStarts;
    private Iterator<Stretch> stretches = Collections.emptyIterator();
    private @Nullable Cursor cursor;

    Entries(View view, IndexLayout index, Access access) {
        this.view = view;
        this.index = index;
        this.access = access;
        this.partStarts = new int[index.parts().size()];
    }

    void start(List<Stretch> wanted) {
        stretches = wanted.iterator();
        cursor = null;
    }

    /** The next entry, or null at the end. */
    @Nullable
    Row next() {
        while (true) {
            Row row;
            if (cursor != null) {
                row = cursor.next();
                cursor = row == null ? null : cursor;
            } else if (stretches.hasNext()) {
                row = enter(stretches.next());
            } else {
                return null;
            }
            if (row != null && index.locateParts(row.key(), partStarts)) {
                return row;
            }
        }
    }

    /** Where each part starts in the key of the last entry. */
    int[] partStarts() {
        return partStarts;
    }

    private @Nullable Row enter(Stretch stretch) {
        if (!stretch.isRow()) {
            cursor = view.scan(stretch.range(), Direction.FORWARD, access);
            return null;
        }
        Key key = stretch.range().start();
        Cells cells = view.read(key, access);
        return cells == null ? null : new Row(key, cells);
    }
}
