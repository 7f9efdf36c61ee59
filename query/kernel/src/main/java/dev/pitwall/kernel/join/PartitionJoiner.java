package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageGroup;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins partitions that were spilled, on one thread. As many as fit in the thread's share make one table. One that is
 * too large is split by another hash. If that does not help, because most of its rows have the same key, its right rows
 * are taken a part at a time, and all its left rows pass each part.
 */
final class PartitionJoiner implements Source.Reader {
    /** @param level that of the hash which would split it */
    record Partition(List<Page> left, List<Page> right, int level) {}

    private static final int UNSPLITTABLE = PartitionedRows.MAX_LEVEL + 1;
    /** A piece with this much of a partition's rows is mostly one key. */
    private static final double SKEWED = 0.75;

    private final HashJoin join;
    private final RightKeys keys;
    private final IntFunction<List<Partition>> morsels;
    private final Place place;
    private final ArrayDeque<Partition> pending = new ArrayDeque<>();
    private final List<PartitionedRows> splits = new ArrayList<>();
    /** For each group of left pages of a partition that is being joined in parts, the rows that have had a match. */
    private @Nullable List<BitSet> matches;

    private @Nullable Pass pass;

    PartitionJoiner(HashJoin join, RightKeys keys, IntFunction<List<Partition>> morsels, Place place) {
        this.join = join;
        this.keys = keys;
        this.morsels = morsels;
        this.place = place;
    }

    @Override
    public void start(int morsel) {
        morsels.apply(morsel).forEach(this::addIfItGivesRows);
    }

    private void addIfItGivesRows(Partition partition) {
        boolean hasLeft = !partition.left().isEmpty();
        boolean hasRight = !partition.right().isEmpty();
        if ((hasLeft && (hasRight || join.kind().keepsUnmatchedLeft()))
                || (hasRight && join.kind().keepsUnmatchedRight())) {
            pending.push(partition);
        }
    }

    @Override
    public @Nullable Batch next() {
        while (pass != null || !pending.isEmpty()) {
            place.checkCancelled();
            if (pass == null) {
                takeUp(pending.pop());
                continue;
            }
            Batch batch = pass.next();
            if (batch != null) {
                return batch;
            }
            endPass();
        }
        close();
        return null;
    }

    private void takeUp(Partition partition) {
        long share = place.threadShare(0);
        int fitting = pagesThatFit(partition.right(), share);
        if (fitting == partition.right().size() && matches == null) {
            joinWithOthers(partition, share);
        } else if (partition.level() < UNSPLITTABLE && !join.keys().isEmpty()) {
            split(partition);
        } else {
            joinPart(partition, fitting);
        }
    }

    /** At least one, if there are any. */
    private int pagesThatFit(List<Page> pages, long share) {
        long rowCount = 0;
        long bytes = 0;
        for (int count = 0; count < pages.size(); count++) {
            rowCount += pages.get(count).rowCount();
            bytes += pages.get(count).bytes();
            if (count > 0 && keys.tableBytes(rowCount, bytes) > share) {
                return count;
            }
        }
        return pages.size();
    }

    private void joinWithOthers(Partition partition, long share) {
        List<Page> left = new ArrayList<>(partition.left());
        List<Page> right = new ArrayList<>(partition.right());
        while (!pending.isEmpty()
                && keys.tableBytes(Lists.concat(right, pending.element().right())) <= share) {
            left.addAll(pending.element().left());
            right.addAll(pending.pop().right());
        }
        pass = new Pass(left, right, null, true);
    }

    private void split(Partition partition) {
        PartitionedRows left = split(partition.left(), join.left(), JoinKey::left, partition.level());
        PartitionedRows right = split(partition.right(), join.right(), JoinKey::right, partition.level());
        long rowCount = Page.rowCount(partition.right());
        for (int piece = 0; piece < right.partitionCount(); piece++) {
            boolean skewed = Page.rowCount(right.pages(piece)) > SKEWED * rowCount;
            addIfItGivesRows(new Partition(
                    left.pages(piece), right.pages(piece), skewed ? UNSPLITTABLE : partition.level() + 1));
        }
    }

    private PartitionedRows split(List<Page> pages, Plan side, Function<JoinKey, Column> keyOf, int level) {
        Schema schema = new Schema(side.outputs());
        int[] positions = schema.positionsOf(Lists.map(join.keys(), keyOf));
        PartitionedRows rows = PartitionedRows.split(pages, schema.types(), positions, level, place);
        splits.add(rows);
        return rows;
    }

    private void joinPart(Partition partition, int pageCount) {
        List<Page> right = partition.right();
        List<BitSet> soFar = matches == null ? Lists.map(PageGroup.of(partition.left()), _ -> new BitSet()) : matches;
        boolean last = pageCount == right.size();
        if (!last) {
            pending.push(new Partition(partition.left(), right.subList(pageCount, right.size()), UNSPLITTABLE));
        }
        matches = last ? null : soFar;
        pass = new Pass(partition.left(), right.subList(0, pageCount), soFar, last);
    }

    private void endPass() {
        if (pass != null) {
            pass.own.memory().close();
            pass = null;
        }
    }

    @Override
    public void close() {
        endPass();
        splits.forEach(PartitionedRows::close);
        splits.clear();
    }

    /** Some left rows, passing one table. */
    private final class Pass {
        private final Place own = place.alone().withOwnMemory();
        private final List<PageGroup> left;
        private final @Nullable List<BitSet> leftMatches;
        private final Probe probe;
        private final Operator operator;
        private final @Nullable RemainingRightRows remaining;
        private int nextGroup;
        private int nextRightRow;

        Pass(List<Page> left, List<Page> right, @Nullable List<BitSet> leftMatches, boolean last) {
            this.left = PageGroup.of(left);
            this.leftMatches = leftMatches;
            JoinTable table = JoinTable.of(join, right, own);
            probe = new Probe(join, table, own);
            probe.isLastPart = last;
            operator = JoinStage.operatorFor(join, probe);
            remaining = RemainingRightRows.areGivenBy(join) ? new RemainingRightRows(join, () -> table) : null;
        }

        @Nullable
        Batch next() {
            Batch output = operator.next();
            while (output == null && nextGroup < left.size()) {
                probe.earlierMatches = leftMatches == null ? null : leftMatches.get(nextGroup);
                operator.accept(left.get(nextGroup++).read());
                output = operator.next();
            }
            int start = nextRightRow;
            if (output != null || remaining == null || start == probe.table.matched().length) {
                return output;
            }
            nextRightRow = Math.min(start + Batch.MAX_ROWS, probe.table.matched().length);
            return remaining.slice(start, nextRightRow);
        }
    }
}
