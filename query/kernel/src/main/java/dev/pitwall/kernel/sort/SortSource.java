package dev.pitwall.kernel.sort;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.pipeline.SlicedSource;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.SortKey;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects all its input, and gives the first {@code limit} rows in order. */
public final class SortSource extends SlicedSource {
    private final Flow input;
    private final Schema schema;
    private final List<Ordering> order;
    private final int limit;
    private final Place place;
    private final Meter meter;
    private @Nullable Batch rows;
    private int[] sorted = {};

    public SortSource(Flow input, Schema schema, List<SortKey> keys, int limit, Place place, Meter meter) {
        this.input = input;
        this.schema = schema;
        this.order = Ordering.of(keys, schema);
        this.limit = limit;
        this.place = place;
        this.meter = meter;
    }

    @Override
    protected int compute() {
        RowCollector collector = new RowCollector(place);
        input.drainInto(collector, meter);
        Batch all = meter.time(() -> collector.concatenate(schema.types(), false));
        rows = all;
        sorted = meter.time(() -> Sorter.order(all, order, place));
        place.memory().reserve((long) Integer.BYTES * sorted.length);
        return Math.min(sorted.length, limit);
    }

    @Override
    protected Batch slice(int start, int end) {
        return requireNonNull(rows).select(Arrays.copyOfRange(sorted, start, end), end - start);
    }

    @Override
    public void close() {
        rows = null;
        sorted = new int[0];
        meter.close();
    }
}
