package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Footprint;
import org.jspecify.annotations.Nullable;

/**
 * Cuts batches down to a size that is safe to copy. It stands before whatever keeps rows, because a join, an UNNEST or
 * a dictionary can repeat a large value in every row of a batch at no cost to itself.
 */
public final class Slicer implements Operator {
    private final Place place;
    private @Nullable Batch input;
    private int nextRow;
    private int rowsToTry;

    public Slicer(Place place) {
        this.place = place;
    }

    @Override
    public void accept(Batch batch) {
        input = batch;
        nextRow = 0;
        rowsToTry = batch.rowCount();
    }

    @Override
    public @Nullable Batch next() {
        if (input == null || nextRow == input.rowCount()) {
            input = null;
            return null;
        }
        Batch slice = Footprint.sliceWithin(input, nextRow, rowsToTry, place.batchBytes());
        nextRow += slice.rowCount();
        rowsToTry = 2 * slice.rowCount();
        return slice;
    }
}
