package dev.pitwall.kernel.window;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Window;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds sorted rows until their partitions are complete, and then gives them out with the calls' results. */
final class WindowReader implements Source.Reader {
    /** Leaves room for the positions just past the rows. */
    private static final int MAX_CHUNK_ROWS = Integer.MAX_VALUE - Batch.MAX_ROWS;

    private final Window window;
    private final Schema schema;
    private final int[] keys;
    private final Source.Reader input;
    private final Place place;
    private @Nullable Pager pager;
    private @Nullable Chunk chunk;

    /** What the last chunk left of the input's batch, which is still lent. */
    private @Nullable Batch rest;

    WindowReader(Window window, Source.Reader input, Place place) {
        this.window = window;
        this.schema = new Schema(window.input().outputs());
        this.keys = schema.positionsOf(window.partition());
        this.input = input;
        this.place = place;
    }

    @Override
    public void start(int morsel) {
        input.start(morsel);
        rest = input.next();
    }

    @Override
    public @Nullable Batch next() {
        Batch output = chunk == null ? null : chunk.next();
        if (output != null) {
            return output;
        }
        dropChunk();
        if (rest == null) {
            return null;
        }
        chunk = readChunk();
        return chunk.next();
    }

    @Override
    public void close() {
        dropChunk();
        rest = null;
        input.close();
    }

    private void dropChunk() {
        chunk = null;
        if (pager != null) {
            pager.close();
            pager = null;
        }
    }

    /** Reads until a partition has ended, and there are rows enough for a batch, or else to the end. */
    private Chunk readChunk() {
        Pager pages = new Pager(schema.columns().size(), window.calls().size(), place);
        pager = pages;
        List<PagedVector> columns = Lists.map(schema.types(), type -> new PagedVector(type, pages));
        int rowCount = 0;
        Batch lastKey = null;
        for (; rest != null; rest = input.next()) {
            int size = rest.rowCount();
            if (size > MAX_CHUNK_ROWS - rowCount) {
                throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "A partition of a window has too many rows")
                        .because("One partition holds at most 2 billion.");
            }
            Batch partitionKeys = rest.project(keys);
            int taken = lastKey == null || rowCount + size < Batch.MAX_ROWS ? size : rowsToTake(lastKey, partitionKeys);
            Batch rows = rest.slice(0, taken);
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).append(rows.column(i));
            }
            rowCount += taken;
            if (taken < size) {
                rest = rest.slice(taken, size);
                break;
            }
            lastKey = partitionKeys.slice(size - 1, size).copy();
        }
        return new Chunk(window, schema, columns, rowCount, pages);
    }

    /** All of a batch that only goes on with the partition before it, or else the rows before its last partition. */
    private static int rowsToTake(Batch keyBefore, Batch keys) {
        int last = keys.rowCount() - 1;
        if (agree(keyBefore, 0, keys, last)) {
            return keys.rowCount();
        }
        int low = 0;
        int high = last;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (agree(keys, middle, keys, last)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static boolean agree(Batch a, int rowOfA, Batch b, int rowOfB) {
        return IntStream.range(0, a.columns().size())
                .allMatch(
                        i -> Values.compare(a.column(i).get(rowOfA), b.column(i).get(rowOfB)) == 0);
    }
}
