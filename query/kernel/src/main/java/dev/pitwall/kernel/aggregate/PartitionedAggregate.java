package dev.pitwall.kernel.aggregate;

import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.List;

/** Aggregates on many threads. Its input is partitioned by hash, and each partition is a morsel. */
public final class PartitionedAggregate implements Source {
    private final Aggregate node;
    private final Flow input;
    private final Schema schema;
    private final Place place;
    private final Meter meter;
    private final PartitionedRows rows;
    private List<List<Page>> partitions = List.of();

    public PartitionedAggregate(Aggregate node, Flow input, Place place, Meter meter) {
        this.node = node;
        this.input = input;
        this.schema = new Schema(node.input().outputs());
        this.place = place;
        this.meter = meter;
        this.rows = new PartitionedRows(schema.types(), schema.positionsOf(node.keys()), 0, place);
    }

    @Override
    public int open() {
        input.drainInto(
                () -> {
                    PartitionedRows.Writer writer = rows.newWriter();
                    return (_, batch) -> writer.write(batch);
                },
                meter);
        rows.finish();
        partitions = rows.filledPartitions();
        return partitions.size();
    }

    @Override
    public Reader newReader() {
        return new PartitionReader(partitions, () -> new Aggregation(node, schema, place), place);
    }

    @Override
    public void close() {
        rows.close();
        meter.close();
    }
}
