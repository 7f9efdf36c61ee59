package dev.pitwall.store.lock;

import dev.pitwall.store.data.KeyRange;

/**
 * A claim on some {@link Columns} of every key in a range, whether or not it holds a row. Readers share a column, and so
 * do writers that have not read it, whose timestamps order them. To read and write it is to hold it alone.
 *
 * @param space the table or index that is meant. Interleaved tables share ranges, but not locks
 */
public record Lock(KeyRange range, int space, long reads, long writes) {
    public static final int EVERY_SPACE = -1;

    public Lock within(KeyRange part) {
        return new Lock(part, space, reads, writes);
    }

    /** Whether it conflicts with a lock whose range overlaps its own. */
    boolean conflictsWith(Lock other) {
        return ((reads & other.writes) | (writes & other.reads)) != 0
                && (space == other.space || space == EVERY_SPACE || other.space == EVERY_SPACE);
    }

    boolean covers(Lock other) {
        return (other.reads & ~reads) == 0 && (other.writes & ~writes) == 0;
    }

    Lock plus(Lock other) {
        return new Lock(range, space, reads | other.reads, writes | other.writes);
    }
}
