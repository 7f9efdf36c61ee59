package dev.pitwall.store;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Page;
import dev.pitwall.store.data.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through the rows of a range, which it reads a page at a time. It holds nothing that needs closing. */
public final class Cursor {
    /** Pages start small, since many scans want only their first few rows. */
    private static final int FIRST_PAGE_ROWS = 4;

    private static final int LARGEST_FIRST_PAGE_ROWS = 16;
    private static final int LARGEST_PAGE_ROWS = 1024;

    interface Pages {
        Page read(KeyRange range, int limit);
    }

    private final Pages pages;
    private final Direction direction;
    private List<Row> rows = List.of();
    private int position;
    private KeyRange rest;
    private int pageRows = FIRST_PAGE_ROWS;

    Cursor(KeyRange range, Direction direction, Pages pages) {
        this.rest = range;
        this.direction = direction;
        this.pages = pages;
    }

    /** Says how many rows are likely to be taken, before the first is. */
    public Cursor expecting(int rowCount) {
        pageRows = Math.min(rowCount, LARGEST_FIRST_PAGE_ROWS);
        return this;
    }

    /** The next row, or null at the end. */
    public @Nullable Row next() {
        while (position == rows.size()) {
            if (rest.isEmpty()) {
                return null;
            }
            Checkpoint.check();
            Page page = pages.read(rest, pageRows);
            rows = page.rows();
            position = 0;
            rest = page.rest();
            pageRows = Math.min(4 * pageRows, LARGEST_PAGE_ROWS);
        }
        return rows.get(position++);
    }

    /** Passes over the rows before a key, or when it goes backward, those at the key and after it. */
    public void skipTo(Key key) {
        KeyRange wanted = direction == Direction.FORWARD ? new KeyRange(key, Key.MAX) : new KeyRange(Key.MIN, key);
        while (position < rows.size() && !wanted.contains(rows.get(position).key())) {
            position++;
        }
        if (position == rows.size()) {
            rest = rest.intersect(wanted);
            pageRows = Math.max(FIRST_PAGE_ROWS, pageRows / 4);
        }
    }
}
