package dev.pitwall.tables.read;

import dev.pitwall.store.Access;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the entries of one index in some stretches. For one thread.
 *
 * <p>A transaction locks a range before it reads it. If only the first few entries are wanted, as under a LIMIT, this looks
 * ahead without a lock to see how far they reach, and then locks and reads just that much. What it saw decides only the
 * size of the step: the steps join up, and every entry that it gives was read under the lock.
 */
final class Entries {
    static final int ALL = Integer.MAX_VALUE;

    private final View view;
    private final IndexLayout index;
    private final Access access;
    private final Direction direction;
    private final Consumer<Row> passing;
    private Iterator<Stretch> stretches = Collections.emptyIterator();
    private @Nullable EntryCursor cursor;

    /** What the cursor leaves of the present stretch. */
    private @Nullable KeyRange rest;

    /** The last row that was read by its key, which a lookup join often wants several times running. */
    private @Nullable Key lastKey;

    private @Nullable Row lastRow;

    /** @param passing is shown some of the rows of other indexes that lie among the entries */
    Entries(View view, IndexLayout index, Access access, Direction direction, Consumer<Row> passing) {
        this.view = view;
        this.index = index;
        this.access = access;
        this.direction = direction;
        this.passing = passing;
    }

    /** @param wanted in the key's order */
    void start(List<Stretch> wanted) {
        stretches = (direction == Direction.FORWARD ? wanted : wanted.reversed()).iterator();
        cursor = null;
        rest = null;
    }

    /**
     * The next entry, or null at the end.
     *
     * @param expected how many more the caller is sure to take, this one among them, or {@link #ALL}
     */
    @Nullable
    Row next(int expected) {
        while (true) {
            Row row = null;
            if (cursor != null) {
                row = cursor.next();
                cursor = row == null ? null : cursor;
            } else if (rest != null) {
                step(rest, expected);
            } else if (stretches.hasNext()) {
                row = enter(stretches.next());
            } else {
                return null;
            }
            if (row != null) {
                return row;
            }
        }
    }

    private @Nullable Row enter(Stretch stretch) {
        if (!stretch.isRow()) {
            rest = stretch.range();
            return null;
        }
        Key key = stretch.range().start();
        if (!key.equals(lastKey)) {
            Cells cells = view.read(key, access);
            lastKey = key;
            lastRow = cells == null ? null : new Row(key, cells);
        }
        return lastRow;
    }

    private void step(KeyRange range, int expected) {
        Key last = expected == ALL || view instanceof Snapshot ? null : lookAhead(range, expected);
        rest = last == null ? null : direction.beyond(last, range);
        KeyRange locked = last == null ? range : direction.through(last, range);
        cursor = new EntryCursor(
                index,
                view.scan(locked, direction, access).expecting(last == null ? expected : ALL),
                direction,
                passing);
    }

    /** The key of the last of so many entries, or null if there are fewer. */
    private @Nullable Key lookAhead(KeyRange range, int count) {
        Cursor unlocked = view.scan(range, direction, Access.UNLOCKED).expecting(count);
        EntryCursor ahead = new EntryCursor(index, unlocked, direction, _ -> {});
        Row row = ahead.next();
        for (int seen = 1; seen < count && row != null; seen++) {
            row = ahead.next();
        }
        return row == null ? null : row.key();
    }
}
