package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Vector;

import dev.pitwall.plan.node.Plan.Window;

/** Holds sorted rows until their partitions are complete, and then gives them out with the calls' results. */
public final class WindowOperator implements Operator {
    private final Window window;
    private final Schema schema;
    private final int[] partitionKeys;
    private final Reservation pendingMemory;
    private final Reservation chunkMemory;
    private BatchBuilder pending;
    private @Nullable Chunk chunk;

    public WindowOperator(Window window, Place place) {
        this.window = window;
        this.schema = new Schema(window.input().outputs());
        this.partitionKeys = schema.positionsOf(window.partition());
        this.pendingMemory = place.newReservation();
        this.chunkMemory = place.newReservation();
        this.pending = new BatchBuilder(schema.types());
    }

    @Override
    public void accept(Batch input) {
        pending.append(input);
        Batch rows = pending.build();
        pendingMemory.resize(rows.retainedBytes());
        if (rows.rowCount() >= Batch.MAX_ROWS) {
            startChunk(rows, startOfLastPartition(rows));
        }
    }

    @Override
    public void finish() {
        startChunk(pending.build(), pending.rowCount());
    }

    @Override
    public @Nullable Batch next() {
        Batch output = chunk == null ? null : chunk.next();
        if (output == null) {
            chunk = null;
            chunkMemory.close();
        }
        return output;
    }

    /** Makes a chunk of the first {@code count} rows, and leaves the rest pending. */
    private void startChunk(Batch rows, int count) {
        if (count > 0) {
            pending = new BatchBuilder(schema.types());
            pending.append(rows.slice(count, rows.rowCount()));
            pendingMemory.resize(pending.build().retainedBytes());
            chunkMemory.resize(rows.retainedBytes());
            chunk = new Chunk(window, schema, new Batch(rows.columns(), count), chunkMemory);
        }
    }

    private int startOfLastPartition(Batch rows) {
        List<Vector> keys = rows.project(partitionKeys).columns();
        int last = rows.rowCount() - 1;
        int low = 0;
        int high = last;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys.stream().allMatch(key -> Values.compare(key.get(middle), key.get(last)) == 0)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
