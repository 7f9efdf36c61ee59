package dev.pitwall.kernel.operator;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.hash.KeyTable;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.pipeline.Cursor;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageGroup;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A limit that counts each group's rows apart, as that of a correlated subquery does. Once its table of groups is full,
 * the rows of further groups wait in hash partitions, each of which then has a pass of its own. So the rows of a group
 * keep their order. It runs on one thread.
 */
public final class PartitionLimit implements Source, Source.Reader {
    /** @param level that of the hash which would split it */
    private record Partition(List<Page> pages, int level) {}

    private final Plan.Limit node;
    private final Schema schema;
    private final int[] keys;
    private final Cursor input;
    private final Place place;
    private final RowHashes hasher = new RowHashes();
    private final KeyTable.Lookup lookup = new KeyTable.Lookup();
    private final ArrayDeque<Partition> pending = new ArrayDeque<>();
    private final List<PartitionedRows> splits = new ArrayList<>();
    private @Nullable Pass pass;

    public PartitionLimit(Plan.Limit node, Flow input, Place place) {
        this.node = node;
        this.schema = new Schema(node.outputs());
        this.keys = schema.positionsOf(node.partition());
        this.input = input.cursor();
        this.place = place;
    }

    @Override
    public int open() {
        pass = new Pass(input::next, 1);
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
        while (pass != null) {
            Batch batch = pass.rows.get();
            if (batch != null) {
                return pass.cut(batch);
            }
            input.close();
            pass.finish();
            pass = pending.isEmpty() ? null : passOver(pending.pop());
        }
        return null;
    }

    private Pass passOver(Partition partition) {
        Iterator<PageGroup> pages = PageGroup.of(partition.pages()).iterator();
        return new Pass(() -> pages.hasNext() ? pages.next().read() : null, partition.level());
    }

    @Override
    public void close() {
        input.close();
        splits.forEach(PartitionedRows::close);
        pass = null;
        place.memory().close();
    }

    private final class Pass {
        private final Supplier<@Nullable Batch> rows;
        private final int level;
        private final KeyTable groups = new KeyTable(Lists.map(node.partition(), Column::type));
        private final Reservation memory = place.newReservation();
        private long[] seen = {};
        private PartitionedRows.@Nullable Writer overflow;

        Pass(Supplier<@Nullable Batch> rows, int level) {
            this.rows = rows;
            this.level = level;
        }

        Batch cut(Batch batch) {
            int[] numbers = numbersOf(batch.project(keys));
            int[] kept = new int[batch.rowCount()];
            int[] waiting = new int[batch.rowCount()];
            int keptCount = 0;
            int waitingCount = 0;
            for (int row = 0; row < batch.rowCount(); row++) {
                if (numbers[row] == KeyTable.ABSENT) {
                    waiting[waitingCount++] = row;
                    continue;
                }
                long position = seen[numbers[row]]++ - node.offset();
                if (position >= 0 && position < node.count()) {
                    kept[keptCount++] = row;
                }
            }
            if (waitingCount > 0) {
                requireNonNull(overflow).write(batch.select(waiting, waitingCount));
            }
            return batch.select(kept, keptCount);
        }

        /** A group that came too late for the table is {@link KeyTable#ABSENT}. */
        private int[] numbersOf(Batch values) {
            int count = values.rowCount();
            int[] numbers = new int[count];
            if (overflow != null) {
                groups.find(values, hasher.hash(values), Rows.identity(count), count, numbers, lookup);
                return numbers;
            }
            groups.add(values, hasher.hash(values), Rows.identity(count), count, numbers, lookup);
            if (seen.length < groups.size()) {
                seen = Arrays.copyOf(seen, 2 * groups.size());
            }
            long bytes = groups.retainedBytes() + (long) Long.BYTES * seen.length;
            memory.resize(bytes);
            if (bytes > place.share() / 2) { // The next batch may double the table.
                splits.add(new PartitionedRows(schema.types(), keys, level, place));
                splits.getLast().evictFrom(0);
                overflow = splits.getLast().newWriter();
            }
            return numbers;
        }

        void finish() {
            memory.close();
            if (overflow != null) {
                splits.getLast().finish();
                splits.getLast().filledPartitions().forEach(pages -> pending.push(new Partition(pages, level + 1)));
            }
        }
    }
}
