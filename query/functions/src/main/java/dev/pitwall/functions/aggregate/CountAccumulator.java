package dev.pitwall.functions.aggregate;

import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import java.util.List;

/** COUNT(*), COUNT and COUNTIF. */
final class CountAccumulator extends NullSkippingAccumulator {
    private final Counts counts = new Counts();
    private final boolean onlyTrue;

    CountAccumulator(boolean onlyTrue) {
        this.onlyTrue = onlyTrue;
    }

    @Override
    void resize(int newCapacity) {
        counts.resize(newCapacity);
    }

    @Override
    public void add(int[] groups, List<Vector> arguments, int count) {
        if (arguments.isEmpty()) {
            counts.countRows(allRows(groups, Rows.identity(count), count));
        } else {
            super.add(groups, arguments, count);
        }
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        if (onlyTrue) {
            counts.add(values, rows); // TRUE is stored as 1.
        } else {
            counts.countRows(rows);
        }
    }

    @Override
    void mergeStates(FlatVector states, GroupedRows rows) {
        counts.add(states, rows);
    }

    @Override
    public Vector results(int start, int end) {
        return counts.vector(start, end);
    }

    @Override
    public long retainedBytes() {
        return counts.retainedBytes();
    }
}
