package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Rows;

/** The rows of a chunk that a call's filter keeps, numbered anew, so that no function need know of filters. */
final class KeptRows {
    private final int[] rows;

    /** For each row, and for the end, how many rows before it are kept. */
    private final int[] keptBefore;

    KeptRows(LongVector filter, int rowCount, Reservation memory) {
        // Selecting from the arguments shares their values, so the row numbers are all that is added.
        memory.grow(2L * Integer.BYTES * rowCount);
        rows = new int[rowCount];
        keptBefore = new int[rowCount + 1];
        for (int row = 0; row < rowCount; row++) {
            rows[keptBefore[row]] = row;
            keptBefore[row + 1] = keptBefore[row] + (!filter.isNull(row) && filter.values()[row] != 0 ? 1 : 0);
        }
    }

    Batch of(Batch all) {
        return all.select(rows, keptBefore[rows.length]);
    }

    Ranges narrow(Ranges frames) {
        int count = frames.count();
        return new Ranges(
                Rows.gather(keptBefore, frames.starts, count), Rows.gather(keptBefore, frames.ends, count), count);
    }
}
