package dev.pitwall.source;

import java.util.List;

/** A table that INSERT, UPDATE and DELETE can change. Its pseudo-columns cannot be written. */
public interface WritableTable extends Table {
    /** The places in {@link #columns} of those that tell its rows apart. UPDATE cannot set them. */
    List<Integer> key();
}
