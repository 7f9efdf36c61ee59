package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * Any aggregate function over frames, by a tree of partial states: level 0 is the rows, and an item of each level above
 * sums up a block of the one below. A frame is a few items at each end, and whole blocks between, which are a frame of
 * the next level. Neighbouring frames mostly have the same blocks, so each level has at most half the frames of the one
 * below, and the work for a row is constant. Nothing is ever subtracted, and items are taken in order.
 */
final class FrameAggregate implements FrameFunction {
    private static final int BLOCK = 4;

    private final AggregateFunction function;
    private final Pager pager;
    private final Reservation workMemory;

    /** Level 0 has the arguments, and the others one column of states. Each is built when a frame first needs it. */
    private final List<Level> levels = new ArrayList<>();

    private record Level(List<PagedVector> columns, int size) {
        long bytesPerItem() {
            return columns.stream().mapToLong(PagedVector::bytesPerRow).sum();
        }
    }

    FrameAggregate(AggregateFunction function, List<PagedVector> arguments, int rowCount, Pager pager) {
        this.function = function;
        this.pager = pager;
        this.workMemory = pager.newReservation();
        levels.add(new Level(arguments, rowCount));
    }

    /** A frame is at most a few items of the highest level that it reaches, whose size shows whether states grow. */
    @Override
    public int prepare(Ranges frames) {
        int level = 0;
        int items = frames.maxLength();
        for (; items > 2 * BLOCK; items /= BLOCK) {
            level++;
        }
        long frameBytes = 1 + (items + 1L) * level(level).bytesPerItem();
        int count = Math.clamp(pager.workBytes() / frameBytes, 1, frames.count());
        workMemory.resize(count * frameBytes);
        return count;
    }

    @Override
    public Vector over(Ranges frames) {
        return accumulate(0, frames).results(0, frames.count());
    }

    /** An accumulator with a group for each frame of the level's items. */
    private Accumulator accumulate(int level, Ranges frames) {
        int count = frames.count();
        Feed heads = new Feed(2 * BLOCK * count);
        Feed middles = new Feed(count);
        Feed tails = new Feed(BLOCK * count);
        Ranges blocks = new Ranges(count);
        for (int i = 0; i < count; i++) {
            int start = frames.starts[i];
            int end = frames.ends[i];
            if (end - start <= 2 * BLOCK) {
                heads.add(i, start, end);
            } else {
                int firstBlock = Math.ceilDiv(start, BLOCK);
                int middle = blocks.addUnlessRepeated(firstBlock, end / BLOCK);
                heads.add(i, start, firstBlock * BLOCK);
                middles.add(i, middle, middle + 1);
                tails.add(i, end - end % BLOCK, end);
            }
        }
        Accumulator accumulator = function.newAccumulator();
        accumulator.grow(count);
        pour(heads, level, accumulator);
        if (blocks.count() > 0) {
            Vector states = accumulate(level + 1, blocks).states(0, blocks.count());
            accumulator.merge(middles.groups, states.select(middles.items, middles.count), middles.count);
            pour(tails, level, accumulator);
        }
        return accumulator;
    }

    private void pour(Feed feed, int level, Accumulator accumulator) {
        if (feed.count == 0) {
            return;
        }
        List<Vector> columns = Lists.map(level(level).columns(), column -> column.select(feed.items, feed.count));
        if (level > 0) {
            accumulator.merge(feed.groups, columns.getFirst(), feed.count);
        } else {
            accumulator.add(feed.groups, columns, feed.count);
        }
    }

    private Level level(int level) {
        while (level >= levels.size()) {
            levels.add(levelAbove(levels.size() - 1));
        }
        return levels.get(level);
    }

    private Level levelAbove(int level) {
        Level below = levels.get(level);
        int blockCount = below.size() / BLOCK;
        long blockBytes = 1 + BLOCK * below.bytesPerItem();
        int step = Integer.highestOneBit(Math.clamp(pager.workBytes() / blockBytes, 1, Batch.MAX_ROWS / BLOCK));
        workMemory.resize(Math.min(step, blockCount) * blockBytes);
        PagedVector states = new PagedVector(function.stateType(), pager);
        for (int first = 0; first < blockCount; first += step) {
            int count = Math.min(step, blockCount - first);
            Feed items = new Feed(count * BLOCK);
            for (int i = 0; i < count; i++) {
                items.add(i, (first + i) * BLOCK, (first + i + 1) * BLOCK);
            }
            Accumulator accumulator = function.newAccumulator();
            accumulator.grow(count);
            pour(items, level, accumulator);
            states.append(accumulator.states(0, count));
        }
        return new Level(List.of(states), blockCount);
    }

    /** Which items go to which groups. */
    private static final class Feed {
        private final int[] groups;
        private final int[] items;
        private int count;

        Feed(int capacity) {
            groups = new int[capacity];
            items = new int[capacity];
        }

        void add(int group, int start, int end) {
            for (int item = start; item < end; item++) {
                groups[count] = group;
                items[count++] = item;
            }
        }
    }
}
