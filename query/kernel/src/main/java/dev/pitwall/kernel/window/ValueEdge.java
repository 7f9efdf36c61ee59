package dev.pitwall.kernel.window;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.SortKey;
import java.math.BigDecimal;

/**
 * An edge of a RANGE frame that lies some amount from the row's own key. It only ever moves forward. NULL and NaN are
 * at no distance from any number, so the edge of such a row is that of its peers.
 */
final class ValueEdge implements Frames.Edge {
    private final boolean isEnd;
    private final SortKey order;
    private final FlatVector key;
    private final boolean floats;
    private final Number offset;

    /** Whether the edge's value is the row's key less the offset. */
    private final boolean subtracts;

    private int edge;

    ValueEdge(Frame.Bound bound, boolean isEnd, SortKey order, FlatVector key) {
        this.isEnd = isEnd;
        this.order = order;
        this.key = key;
        this.floats = key.type() == FLOAT64 || key.type() == FLOAT32;
        this.offset = requireNonNull(bound.offset());
        this.subtracts = (bound.kind() == Frame.Kind.PRECEDING) != order.descending();
    }

    @Override
    public int[] find(Slice slice) {
        int[] edges = new int[slice.count()];
        for (int i = 0; i < edges.length; i++) {
            int current = slice.first() + i;
            if (key.isNull(current) || isNaN(current)) {
                edges[i] = isEnd ? slice.peers().ends[i] : slice.peers().starts[i];
                continue;
            }
            edge = Math.max(edge, slice.partitions().starts[i]);
            while (edge < slice.partitions().ends[i] && side(edge, current) < (isEnd ? 1 : 0)) {
                edge++;
            }
            edges[i] = edge;
        }
        return edges;
    }

    /** Whether a row comes before, at or after the edge's value for the current row: -1, 0 or 1. */
    private int side(int row, int current) {
        if (key.isNull(row)) {
            return order.nullsFirst() ? -1 : 1;
        }
        int ascending;
        if (floats) {
            ascending = isNaN(row) ? -1 : compareFloats(floatAt(row), floatAt(current));
        } else if (key.type() == INT64) {
            long[] values = ((LongVector) key).values();
            ascending = compareIntegers(values[row], values[current]);
        } else {
            BigDecimal from = (BigDecimal) requireNonNull(key.get(current));
            BigDecimal value = subtracts ? from.subtract((BigDecimal) offset) : from.add((BigDecimal) offset);
            ascending = ((BigDecimal) requireNonNull(key.get(row))).compareTo(value);
        }
        return order.descending() ? -ascending : ascending;
    }

    private int compareIntegers(long value, long from) {
        long amount = offset.longValue();
        if (subtracts) {
            return from < Long.MIN_VALUE + amount ? 1 : Long.compare(value, from - amount);
        }
        return from > Long.MAX_VALUE - amount ? -1 : Long.compare(value, from + amount);
    }

    private int compareFloats(double value, double from) {
        double amount = offset.doubleValue();
        double target = subtracts ? from - amount : from + amount;
        if (Double.isNaN(target)) {
            throw SqlException.outOfRange("A RANGE frame cannot reach back from an infinite key by an infinite offset");
        }
        // A sum that overflows lies beyond every finite number, but short of infinity.
        if (Double.isInfinite(target) && Double.isFinite(from) && Double.isFinite(amount) && value == target) {
            return target > 0 ? 1 : -1;
        }
        return Long.compare(Values.rank(value), Values.rank(target));
    }

    private boolean isNaN(int row) {
        return floats && Double.isNaN(floatAt(row));
    }

    private double floatAt(int row) {
        return Double.longBitsToDouble(((LongVector) key).values()[row]);
    }
}
