package dev.pitwall.kernel.join;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.pipeline.Sink;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the right rows of a join. If their table would outgrow the join's share of the memory, they are partitioned by
 * hash. The first partitions, if at least half of them fit, then make the table, and the others stay on disk.
 */
final class RightSide implements Sink, AutoCloseable {
    /** A filter of rows that have spilled may take this fraction of the join's share. */
    private static final int FILTER_DIVISOR = 4;

    private final HashJoin join;
    private final List<Type> types;
    private final Place place;
    private final RightKeys keys;
    private final RowCollector collector;
    private volatile @Nullable PartitionedRows partitions;
    private @Nullable SpilledPartitions spilled;

    RightSide(HashJoin join, Place place) {
        this.join = join;
        this.types = Lists.map(join.right().outputs(), Column::type);
        this.place = place;
        this.keys = new RightKeys(join);
        this.collector = new RowCollector(place);
    }

    @Override
    public Writer newWriter() {
        return new Writer() {
            private PartitionedRows.@Nullable Writer partitioning;

            @Override
            public void write(int part, Batch batch) {
                if (partitioning != null) {
                    partition(batch, partitioning);
                    return;
                }
                collector.add(part, batch.copy());
                if (partitions != null || collector.bytes() > place.share()) {
                    partitioning = partitionCollected();
                }
            }
        };
    }

    /** The table of the rows that stay in memory, once all have been written. */
    JoinTable finish(JoinFilters filters) {
        if (partitions == null && fits()) {
            return JoinTable.of(join, collector, filters, place);
        }
        partitionCollected();
        PartitionedRows rows = partitions();
        rows.finish();
        List<Page> all = rows.filledPartitions().stream().flatMap(List::stream).toList();
        long share = place.share();
        long heldBytes = place.memory().usedBytes();
        keys.publishFilters(all, share / FILTER_DIVISOR, filters, place);
        share -= place.memory().usedBytes() - heldBytes;

        List<Page> resident = new ArrayList<>();
        int residentCount = 0;
        for (; residentCount < rows.partitionCount(); residentCount++) {
            if (keys.tableBytes(Lists.concat(resident, rows.pages(residentCount))) > share) {
                break;
            }
            resident.addAll(rows.pages(residentCount));
        }
        if (residentCount < rows.partitionCount() / 2) {
            // So small a part saves little writing, and its memory is of more use to the pipeline's other joins.
            residentCount = 0;
            resident.clear();
        }
        rows.evictFrom(residentCount);
        spilled = new SpilledPartitions(join, keys, rows, residentCount, place);
        return JoinTable.of(join, resident, place);
    }

    /** The partitions that {@link #finish} left out of the table, if it left any. */
    @Nullable
    SpilledPartitions spilled() {
        return spilled;
    }

    private boolean fits() {
        if (keys.tableBytes(collector.rowCount(), collector.bytes()) > place.share()) {
            collector.batches().forEach(keys::add); // Their range may show that the index will be small.
        }
        return collector.rowCount() == 0 || keys.tableBytes(collector.rowCount(), collector.bytes()) <= place.share();
    }

    private synchronized PartitionedRows partitions() {
        PartitionedRows rows = partitions;
        if (rows == null) {
            rows = new PartitionedRows(types, keys.positions(), SpilledPartitions.FIRST_LEVEL, place);
            partitions = rows;
        }
        return rows;
    }

    private PartitionedRows.Writer partitionCollected() {
        PartitionedRows.Writer writer = partitions().newWriter();
        for (Batch batch = collector.poll(); batch != null; batch = collector.poll()) {
            place.checkCancelled();
            partition(batch, writer);
        }
        return writer;
    }

    private void partition(Batch batch, PartitionedRows.Writer writer) {
        keys.add(batch);
        writer.write(batch);
    }

    @Override
    public void close() {
        PartitionedRows rows = partitions;
        if (rows != null) {
            rows.close();
        }
        if (spilled != null) {
            spilled.close();
        }
    }
}
