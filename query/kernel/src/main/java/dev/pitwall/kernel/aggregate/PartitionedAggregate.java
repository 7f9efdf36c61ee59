package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.hash.Partitioner;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Sink;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Aggregates on many threads. Its input is partitioned by hash, and each partition is a morsel. */
public final class PartitionedAggregate implements Source {
    private static final int PARTITION_BITS = 6;
    private static final int PARTITIONS = 1 << PARTITION_BITS;

    private final Aggregate node;
    private final Flow input;
    private final Schema schema;
    private final Place place;
    private final Meter meter;
    private final List<Buffers> buffers = new CopyOnWriteArrayList<>();
    private int[] filledPartitions = {};

    public PartitionedAggregate(Aggregate node, Flow input, Place place, Meter meter) {
        this.node = node;
        this.input = input;
        this.schema = new Schema(node.input().outputs());
        this.place = place;
        this.meter = meter;
    }

    @Override
    public int open() {
        input.drainInto(this::newBuffers, meter);
        filledPartitions = IntStream.range(0, PARTITIONS)
                .filter(partition -> buffers.stream().anyMatch(each -> each.partitions[partition] != null))
                .toArray();
        return filledPartitions.length;
    }

    private Buffers newBuffers() {
        Buffers added = new Buffers();
        buffers.add(added);
        return added;
    }

    @Override
    public Reader newReader() {
        Aggregation aggregation = new Aggregation(node, schema, place);
        return new GroupReader(morsel -> {
            aggregation.clear();
            buffers.forEach(each -> each.moveInto(aggregation, filledPartitions[morsel]));
            return aggregation;
        });
    }

    @Override
    public void close() {
        buffers.clear();
        meter.close();
    }

    /** One thread's rows of every partition. */
    private final class Buffers implements Sink.Writer {
        private final @Nullable RowBuffer[] partitions = new RowBuffer[PARTITIONS];
        private final int[] keys = schema.positionsOf(node.keys());
        private final RowHashes hasher = new RowHashes();
        private final Partitioner partitioner = new Partitioner(PARTITION_BITS);

        @Override
        public void write(int part, Batch batch) {
            partitioner.split(hasher.hash(batch.project(keys)), batch.rowCount());
            for (int partition = 0; partition < PARTITIONS; partition++) {
                int count = partitioner.count(partition);
                if (count > 0) {
                    RowBuffer buffer = partitions[partition];
                    if (buffer == null) {
                        buffer = new RowBuffer(schema.types(), place);
                        partitions[partition] = buffer;
                    }
                    buffer.append(batch.select(partitioner.rows(partition), count));
                }
            }
        }

        void moveInto(Aggregation aggregation, int partition) {
            RowBuffer buffer = partitions[partition];
            partitions[partition] = null;
            if (buffer != null) {
                buffer.drain(aggregation::add);
            }
        }
    }
}
