package dev.pitwall.kernel.window;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.SortKey;
import java.util.List;
import java.util.function.Function;

/** Finds each row's frame. It is given every slice of a chunk, in order. */
final class Frames {
    /** Gives, for each row of a slice, the first row of its frame or the first row past it. */
    interface Edge {
        int[] find(Slice slice);
    }

    private final Edge start;
    private final Edge end;

    Frames(Frame frame, List<SortKey> order, Function<Column, PagedVector> columns) {
        this.start = edge(frame, false, order, columns);
        this.end = edge(frame, true, order, columns);
    }

    /** A frame that would end before it starts is empty. */
    Ranges of(Slice slice) {
        int[] starts = start.find(slice);
        int[] ends = end.find(slice).clone();
        for (int i = 0; i < ends.length; i++) {
            ends[i] = Math.max(starts[i], ends[i]);
        }
        return new Ranges(starts, ends, slice.count());
    }

    private static Edge edge(Frame frame, boolean isEnd, List<SortKey> order, Function<Column, PagedVector> columns) {
        Frame.Bound bound = isEnd ? frame.end() : frame.start();
        if (bound.kind() == Frame.Kind.UNBOUNDED) {
            return slice -> isEnd ? slice.partitions().ends : slice.partitions().starts;
        }
        if (!frame.byValue()) {
            long rows = bound.offset() == null ? 0 : Math.min(bound.offset().longValue(), Integer.MAX_VALUE);
            long distance = (bound.kind() == Frame.Kind.PRECEDING ? -rows : rows) + (isEnd ? 1 : 0);
            return slice -> shifted(slice, distance);
        }
        if (bound.kind() == Frame.Kind.CURRENT_ROW) {
            return slice -> isEnd ? slice.peers().ends : slice.peers().starts;
        }
        return new ValueEdge(
                bound, isEnd, order.getFirst(), columns.apply(order.getFirst().column()));
    }

    private static int[] shifted(Slice slice, long distance) {
        int[] rows = new int[slice.count()];
        for (int i = 0; i < rows.length; i++) {
            rows[i] =
                    Math.clamp(distance + slice.first() + i, slice.partitions().starts[i], slice.partitions().ends[i]);
        }
        return rows;
    }
}
