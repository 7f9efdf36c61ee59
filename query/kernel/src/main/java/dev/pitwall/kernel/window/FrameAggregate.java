package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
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
    private final Reservation memory;

    /** Level 0 has the arguments, and the others one column of states. Each is built when a frame first needs it. */
    private final List<Batch> levels = new ArrayList<>();

    FrameAggregate(AggregateFunction function, Batch arguments, Reservation memory) {
        this.function = function;
        this.memory = memory;
        levels.add(arguments);
    }

    @Override
    public Vector over(Ranges frames) {
        Ranges distinct = new Ranges(frames.count());
        int[] ids = new int[frames.count()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = distinct.addUnlessRepeated(frames.starts[i], frames.ends[i]);
        }
        return accumulate(0, distinct).results(0, distinct.count()).select(ids, ids.length);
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
        heads.pour(level(level), level > 0, accumulator);
        if (blocks.count() > 0) {
            middles.pour(states(accumulate(level + 1, blocks), blocks.count()), true, accumulator);
            tails.pour(level(level), level > 0, accumulator);
        }
        return accumulator;
    }

    private Batch level(int level) {
        if (level == levels.size()) {
            Batch below = levels.getLast();
            int blockCount = below.rowCount() / BLOCK;
            VectorBuilder states = VectorBuilder.of(function.stateType());
            states.reserve(blockCount);
            for (int first = 0; first < blockCount; first += Batch.MAX_ROWS / BLOCK) {
                int count = Math.min(Batch.MAX_ROWS / BLOCK, blockCount - first);
                Feed items = new Feed(count * BLOCK);
                for (int i = 0; i < count; i++) {
                    items.add(i, (first + i) * BLOCK, (first + i + 1) * BLOCK);
                }
                Accumulator accumulator = function.newAccumulator();
                accumulator.grow(count);
                items.pour(below, level > 1, accumulator);
                states.append(accumulator.states(0, count));
            }
            memory.grow(states.retainedBytes());
            levels.add(new Batch(List.of(states.build()), blockCount));
        }
        return levels.get(level);
    }

    private static Batch states(Accumulator accumulator, int count) {
        return new Batch(List.of(accumulator.states(0, count)), count);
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

        void pour(Batch source, boolean areStates, Accumulator accumulator) {
            if (count == 0) {
                return;
            }
            List<Vector> columns = source.select(items, count).columns();
            if (areStates) {
                accumulator.merge(groups, columns.getFirst(), count);
            } else {
                accumulator.add(groups, columns, count);
            }
        }
    }
}
