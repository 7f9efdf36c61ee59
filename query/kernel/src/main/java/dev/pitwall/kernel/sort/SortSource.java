package dev.pitwall.kernel.sort;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.pipeline.SlicedSource;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.SortKey;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects all its input, and gives the first {@code limit} rows in order. Whenever the rows outgrow its share of the
 * memory, they go to disk as a sorted run.
 */
public final class SortSource implements Source {
    private final Flow input;
    private final Schema schema;
    private final List<Ordering> order;
    private final List<Ordering> groupKeys;
    private final int limit;
    private final Place place;
    private final Meter meter;
    private final Place collecting;
    private final RowCollector collector;
    private @Nullable ExternalSort external;
    private @Nullable Supplier<Reader> readers;

    /**
     * @param groupKeyCount rows that agree on so many of the first keys come in one morsel; with 0, any may be parted
     * @param limit {@link Integer#MAX_VALUE} for none
     */
    public SortSource(
            Flow input, Schema schema, List<SortKey> keys, int groupKeyCount, int limit, Place place, Meter meter) {
        this.input = input;
        this.schema = schema;
        this.order = Ordering.of(keys, schema);
        this.groupKeys = order.subList(0, groupKeyCount);
        this.limit = limit;
        this.place = place;
        this.meter = meter;
        this.collecting = place.withOwnMemory();
        this.collector = new RowCollector(collecting);
    }

    @Override
    public int open() {
        input.drainInto(() -> (part, batch) -> add(part, batch.copy()), meter);
        return meter.time(() -> external == null ? sortInMemory() : mergeRuns(external));
    }

    /** Other writers wait while a run is made, which has threads of its own. */
    private synchronized void add(int part, Batch copy) {
        long needed = collector.bytes() + copy.retainedBytes() + Sorter.BYTES_PER_ROW * collector.rowCount();
        if (needed > place.share() && collector.rowCount() > 0) {
            spillRun();
        }
        collector.add(part, copy);
    }

    private void spillRun() {
        if (external == null) {
            external = new ExternalSort(schema.types(), order, place);
        }
        external.addRun(collector);
        collecting.memory().close();
    }

    private int sortInMemory() {
        Batch all = collector.concatenate(schema.types(), false);
        RunMerge.Sorted sorted = new RunMerge.Sorted(all, Sorter.order(all, order, place));
        place.memory().reserve((long) Integer.BYTES * all.rowCount());
        Source slices = new SlicedSource() {
            @Override
            protected int compute() {
                return Math.min(all.rowCount(), limit);
            }

            @Override
            protected int cutAt(int row) {
                return sorted.startOfGroup(row, groupKeys);
            }

            @Override
            protected Batch slice(int start, int end) {
                return sorted.slice(start, end);
            }
        };
        readers = slices::newReader;
        return slices.open();
    }

    private int mergeRuns(ExternalSort runs) {
        spillRun();
        RunMerge merge = runs.finish(groupKeys.size());
        // Only a reader that has seen every earlier range knows where a limit falls.
        if (limit == Integer.MAX_VALUE) {
            int[] morselStarts = merge.startsOfGroups();
            readers = () -> new MergeReader(merge, morselStarts, Long.MAX_VALUE);
            return morselStarts.length - 1;
        }
        readers = () -> new MergeReader(merge, new int[] {0, merge.rangeCount()}, limit);
        return 1;
    }

    @Override
    public Reader newReader() {
        return requireNonNull(readers).get();
    }

    @Override
    public void close() {
        readers = null;
        if (external != null) {
            external.close();
            external = null;
        }
        meter.close();
    }

    private final class MergeReader implements Reader {
        private final RunMerge merge;
        /** The first range of each morsel, and at the end their count. */
        private final int[] morselStarts;

        private final Reservation memory = place.newReservation();
        private final int[] outputs = Rows.range(0, schema.columns().size());
        private long wantedRows;
        private int nextRange;
        private int endRange;
        private RunMerge.@Nullable Sorted range;
        private int position;

        MergeReader(RunMerge merge, int[] morselStarts, long wantedRows) {
            this.merge = merge;
            this.morselStarts = morselStarts;
            this.wantedRows = wantedRows;
        }

        @Override
        public void start(int morsel) {
            nextRange = morselStarts[morsel];
            endRange = morselStarts[morsel + 1];
        }

        @Override
        public @Nullable Batch next() {
            if (range == null || position == range.order().length) {
                range = null;
                if (nextRange == endRange || wantedRows == 0) {
                    return null;
                }
                range = merge.read(nextRange++, memory, place.alone());
                position = 0;
            }
            int count = (int) Math.min(wantedRows, Math.min(Batch.MAX_ROWS, range.order().length - position));
            position += count;
            wantedRows -= count;
            return count == 0 ? null : range.slice(position - count, position).project(outputs);
        }

        @Override
        public void close() {
            memory.close();
        }
    }
}
