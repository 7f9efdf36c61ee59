package dev.pitwall.kernel.aggregate;

import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PartitionedRows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Aggregates one partition for each morsel. One whose groups outgrow the thread's share is split by another hash. */
final class PartitionReader extends GroupReader {
    /** @param level that of the hash which would split it */
    private record Partition(List<Page> pages, int level) {}

    private static final int FIRST_SPLIT_LEVEL = 2;

    private final List<List<Page>> morsels;
    private final Supplier<Aggregation> newAggregation;
    private final Place place;
    private final ArrayDeque<Partition> pending = new ArrayDeque<>();
    private final List<PartitionedRows> splits = new ArrayList<>();
    private Aggregation aggregation;

    PartitionReader(List<List<Page>> morsels, Supplier<Aggregation> newAggregation, Place place) {
        this.morsels = morsels;
        this.newAggregation = newAggregation;
        this.place = place;
        this.aggregation = newAggregation.get();
    }

    @Override
    public void start(int morsel) {
        pending.push(new Partition(morsels.get(morsel), FIRST_SPLIT_LEVEL));
    }

    @Override
    @Nullable
    Aggregation nextAggregation() {
        while (!pending.isEmpty()) {
            Partition partition = pending.pop();
            if (aggregates(partition)) {
                partition.pages().forEach(Page::release);
                return aggregation;
            }
            reset();
            PartitionedRows split = PartitionedRows.split(
                    partition.pages(), aggregation.inputTypes(), aggregation.keyPositions(), partition.level(), place);
            splits.add(split);
            split.filledPartitions().forEach(pages -> pending.push(new Partition(pages, partition.level() + 1)));
        }
        closeSplits();
        return null;
    }

    /** Returns false if it gave up for lack of memory. */
    private boolean aggregates(Partition partition) {
        reset();
        for (Page page : partition.pages()) {
            place.checkCancelled();
            if (aggregation.isFull() && partition.level() <= PartitionedRows.MAX_LEVEL) {
                return false;
            }
            aggregation.add(page.read());
        }
        return true;
    }

    /** Clearing keeps the table's arrays, which is of no use if they are too large. */
    private void reset() {
        if (aggregation.isFull()) {
            aggregation.close();
            aggregation = newAggregation.get();
        } else {
            aggregation.clear();
        }
    }

    private void closeSplits() {
        splits.forEach(PartitionedRows::close);
        splits.clear();
    }

    @Override
    public void close() {
        aggregation.close();
        closeSplits();
    }
}
