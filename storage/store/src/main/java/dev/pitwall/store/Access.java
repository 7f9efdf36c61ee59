package dev.pitwall.store;

import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.lock.Lock;

/**
 * What a read is for, which decides what a transaction locks. A snapshot ignores it. A read gives all of a row's cells,
 * but only the columns named here are safe to rely on.
 *
 * @param space the table or index, as in {@link Lock}
 * @param reads a set of {@link Columns}
 * @param writes the columns that are held alone from now on, so that two who mean to change them queue
 * @param isChecked whether what was read must still be so at the commit, at any isolation level
 */
public record Access(int space, long reads, long writes, boolean isChecked) {
    /** For a read that nothing depends on. Whatever it sees may change before the commit. */
    public static final Access UNLOCKED = new Access(0, Columns.NONE, Columns.NONE, false);

    public static Access reading(int space, long columns) {
        return new Access(space, columns | Columns.EXISTENCE, Columns.NONE, false);
    }

    /** For a read that a constraint depends on. */
    public Access checked() {
        return new Access(space, reads, writes, true);
    }

    /** For DML and FOR UPDATE. {@link Columns#ALL} prepares for a put or a delete. */
    public Access toWrite(long columns) {
        return new Access(space, reads | columns, writes | columns, true);
    }

    Lock on(KeyRange range) {
        return new Lock(range, space, reads, writes);
    }
}
