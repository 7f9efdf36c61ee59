package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.Cursor;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Plan.Window;
import java.io.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds sorted rows until their partitions are complete, and then gives them out with the calls' results. */
public final class WindowSource implements Source, Source.Reader {
    private final Window window;
    private final Schema schema;
    private final Cursor input;
    private final Reservation pendingMemory;
    private final Reservation chunkMemory;
    private BatchBuilder pending;
    private @Nullable Chunk chunk;
    private boolean ended;

    public WindowSource(Window window, Flow input, Place place) {
        this.window = window;
        this.schema = new Schema(window.input().outputs());
        this.input = input.cursor();
        this.pendingMemory = place.newReservation();
        this.chunkMemory = place.newReservation();
        this.pending = new BatchBuilder(schema.types());
    }

    @Override
    public int open() {
        return 1;
    }

    @Override
    public Reader newReader() {
        return this;
    }

    @Override
    public void start(int morsel) {}

    @Override
    public @Nullable Batch next() {
        Batch output = chunk == null ? null : chunk.next();
        if (output != null) {
            return output;
        }
        chunk = null;
        chunkMemory.close();
        chunk = ended ? null : readChunk();
        return chunk == null ? null : chunk.next();
    }

    @Override
    public void close() {
        chunk = null;
        pending = new BatchBuilder(schema.types());
        pendingMemory.close();
        chunkMemory.close();
        input.close();
    }

    /** Reads until a partition has ended, and there are rows enough for a batch, or else to the end. */
    private Chunk readChunk() {
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            pending.append(batch);
            Batch rows = pending.build();
            pendingMemory.resize(rows.retainedBytes());
            int complete = rows.rowCount() < Batch.MAX_ROWS ? 0 : startOfLastPartition(rows);
            if (complete > 0) {
                return takeChunk(rows, complete);
            }
        }
        ended = true;
        return takeChunk(pending.build(), pending.rowCount());
    }

    /** Makes a chunk of the first {@code count} rows, and leaves the rest pending. */
    private Chunk takeChunk(Batch rows, int count) {
        pending = new BatchBuilder(schema.types());
        pending.append(rows.slice(count, rows.rowCount()));
        pendingMemory.resize(pending.build().retainedBytes());
        chunkMemory.resize(rows.retainedBytes());
        return new Chunk(window, schema, new Batch(rows.columns(), count), chunkMemory);
    }

    private int startOfLastPartition(Batch rows) {
        List<Vector> keys = rows.project(schema.positionsOf(window.partition())).columns();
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
