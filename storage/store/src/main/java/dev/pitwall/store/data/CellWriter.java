package dev.pitwall.store.data;

import dev.pitwall.core.error.Invariants;

/** Makes {@link Cells}. Columns must come in ascending order. */
public final class CellWriter {
    private final ByteWriter out;
    private int lastColumn = -1;

    public CellWriter(int expectedBytes) {
        out = new ByteWriter(expectedBytes);
    }

    /** Starts a cell, whose {@code length} bytes the caller must write next. */
    public ByteWriter begin(int column, int length) {
        return header(column, Cells.LENGTH_TAG + length);
    }

    public void addNull(int column) {
        header(column, Cells.NULL_TAG);
    }

    /** Adds a cell that the commit will fill, as {@link Cells#stamped} says. */
    public void addCommitTimestamp(int column) {
        header(column, Cells.COMMIT_TIMESTAMP_TAG);
    }

    public void copy(CellReader cell) {
        header(cell.column(), cell.tag()).write(cell.data(), cell.start(), cell.end());
    }

    /** The cells so far. The writer is then empty again. */
    public Cells build() {
        Cells cells = new Cells(out.toArray(), 0);
        out.clear();
        lastColumn = -1;
        return cells;
    }

    private ByteWriter header(int column, int tag) {
        Invariants.check(column > lastColumn, "cells are written in the order of their columns");
        lastColumn = column;
        return out.writeVarint(column).writeVarint(tag);
    }
}
