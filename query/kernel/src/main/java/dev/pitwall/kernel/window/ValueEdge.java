package dev.pitwall.kernel.window;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Values;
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
    private final Key currentKey;
    private final Key edgeKey;
    private final Type type;
    private final boolean floats;
    private final Number offset;

    /** Whether the edge's value is the row's key less the offset. */
    private final boolean subtracts;

    private int edge;

    ValueEdge(Frame.Bound bound, boolean isEnd, SortKey order, PagedVector key) {
        this.isEnd = isEnd;
        this.order = order;
        this.currentKey = new Key(key);
        this.edgeKey = new Key(key);
        this.type = key.type();
        this.floats = key.type() == FLOAT64 || key.type() == FLOAT32;
        this.offset = requireNonNull(bound.offset());
        this.subtracts = (bound.kind() == Frame.Kind.PRECEDING) != order.descending();
    }

    @Override
    public int[] find(Slice slice) {
        int[] edges = new int[slice.count()];
        for (int i = 0; i < edges.length; i++) {
            currentKey.moveTo(slice.first() + i);
            if (currentKey.isNull() || isNaN(currentKey)) {
                edges[i] = isEnd ? slice.peers().ends[i] : slice.peers().starts[i];
                continue;
            }
            edge = Math.max(edge, slice.partitions().starts[i]);
            while (edge < slice.partitions().ends[i] && side(edgeKey.moveTo(edge)) < (isEnd ? 1 : 0)) {
                edge++;
            }
            edges[i] = edge;
        }
        return edges;
    }

    /** Whether a row comes before, at or after the edge's value for the current row: -1, 0 or 1. */
    private int side(Key key) {
        if (key.isNull()) {
            return order.nullsFirst() ? -1 : 1;
        }
        int ascending;
        if (floats) {
            ascending = isNaN(key) ? -1 : compareFloats(key.asFloat(), currentKey.asFloat());
        } else if (type == INT64) {
            ascending = compareIntegers(key.asLong(), currentKey.asLong());
        } else {
            BigDecimal from = currentKey.asDecimal();
            BigDecimal value = subtracts ? from.subtract((BigDecimal) offset) : from.add((BigDecimal) offset);
            ascending = key.asDecimal().compareTo(value);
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

    private boolean isNaN(Key key) {
        return floats && Double.isNaN(key.asFloat());
    }

    /** The key of one row. It holds on to its page, since the edge and the current row may be many pages apart. */
    private static final class Key {
        private final PagedVector column;
        private PagedVector.Part part;
        private int index;

        Key(PagedVector column) {
            this.column = column;
            this.part = column.partAt(0);
        }

        Key moveTo(int row) {
            if (!part.has(row)) {
                part = column.partAt(row);
            }
            index = row - part.first();
            return this;
        }

        boolean isNull() {
            return part.values().isNull(index);
        }

        long asLong() {
            return ((LongVector) part.values()).values()[index];
        }

        double asFloat() {
            return Double.longBitsToDouble(asLong());
        }

        BigDecimal asDecimal() {
            return (BigDecimal) requireNonNull(part.values().get(index));
        }
    }
}
