package dev.pitwall.source;

import java.util.List;

/** A table that DML can change. A pseudo-column is written only if it is named. */
public interface WritableTable extends Table {
    /** The places in {@link #columns} of those that tell its rows apart. UPDATE cannot set them. */
    List<Integer> key();

    /** Whether the column is computed from the others, so that no statement sets it. */
    default boolean isGenerated(int place) {
        return false;
    }

    /** Whether its rows belong to a session, and so are never given a commit timestamp. */
    default boolean isTemporary() {
        return false;
    }

    /**
     * The same table for a statement that will change the columns at these places, or with all of them, delete rows. If it
     * has locks, its scans hold those columns alone, so that two such statements queue rather than deadlock.
     */
    default WritableTable forUpdate(List<Integer> places) {
        return this;
    }

    /** The same table for FOR UPDATE: its scans hold alone whatever they read. */
    default WritableTable forUpdate() {
        return this;
    }
}
