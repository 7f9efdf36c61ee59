package dev.pitwall.kernel.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates in one table, in a fragment that has one thread. Whenever the table outgrows its share, its states move to
 * hash partitions, which are merged at the end. Aggregates that collect their rows have no states, so with those the
 * input itself is kept, as one partition.
 */
public final class SingleAggregate implements Source {
    private final Aggregate node;
    private final Flow input;
    private final Schema schema;
    private final Place place;
    private final Meter meter;
    private @Nullable Aggregation table;
    private @Nullable PartitionedRows kept;
    private @Nullable Reader reader;

    public SingleAggregate(Aggregate node, Flow input, Place place, Meter meter) {
        this.node = node;
        this.input = input;
        this.schema = new Schema(node.input().outputs());
        this.place = place;
        this.meter = meter;
    }

    @Override
    public int open() {
        if (!node.keys().isEmpty() && node.calls().stream().anyMatch(AggregateCall::collects)) {
            PartitionedRows rows = new PartitionedRows(schema.types(), new int[0], 0, place);
            kept = rows;
            PartitionedRows.Writer writer = rows.newWriter();
            input.drainInto(() -> (_, batch) -> writer.write(batch), meter);
            return readPartitions(rows, this::newTable);
        }
        table = newTable();
        input.drainInto(() -> (_, batch) -> add(batch), meter);
        if (kept != null) {
            return readPartitions(moveStates(), () -> Aggregation.ofStates(node, place));
        }
        reader = new GroupReader() {
            @Override
            public void start(int morsel) {}

            @Override
            @Nullable
            Aggregation nextAggregation() {
                Aggregation complete = table;
                table = null;
                return complete;
            }
        };
        return 1;
    }

    private Aggregation newTable() {
        return new Aggregation(node, schema, place);
    }

    private void add(Batch batch) {
        if (requireNonNull(table).isFull()) {
            moveStates();
        }
        requireNonNull(table).add(batch);
    }

    private PartitionedRows moveStates() {
        Aggregation full = requireNonNull(table);
        if (kept == null) {
            int[] keys = Rows.range(0, node.keys().size());
            kept = new PartitionedRows(Aggregation.stateTypes(node), keys, 0, place);
            kept.evictFrom(0); // The table is the better use of the memory.
        }
        PartitionedRows states = kept;
        PartitionedRows.Writer writer = states.newWriter();
        for (int start = 0; start < full.groupCount(); start += Batch.MAX_ROWS) {
            place.checkCancelled();
            writer.write(full.states(start, Math.min(start + Batch.MAX_ROWS, full.groupCount())));
        }
        states.finish();
        full.close();
        table = newTable();
        return states;
    }

    private int readPartitions(PartitionedRows rows, Supplier<Aggregation> newAggregation) {
        rows.finish();
        List<List<Page>> partitions = rows.filledPartitions();
        reader = new PartitionReader(partitions, newAggregation, place);
        return partitions.size();
    }

    @Override
    public Reader newReader() {
        return requireNonNull(reader);
    }

    @Override
    public void close() {
        table = null;
        reader = null;
        if (kept != null) {
            kept.close();
        }
        meter.close();
    }
}
