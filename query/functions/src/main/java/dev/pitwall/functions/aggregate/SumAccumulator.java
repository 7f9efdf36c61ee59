package dev.pitwall.functions.aggregate;

import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;

/** SUM of numbers. */
final class SumAccumulator extends NullSkippingAccumulator {
    private final Sums sums;
    private final SeenGroups seen = new SeenGroups();

    SumAccumulator(Sums sums) {
        this.sums = sums;
    }

    @Override
    void resize(int newCapacity) {
        sums.resize(newCapacity);
        seen.resize(newCapacity);
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        sums.add(values, rows);
        seen.mark(rows);
    }

    @Override
    void mergeStates(FlatVector states, GroupedRows rows) {
        sums.merge(states, rows);
        seen.mark(rows);
    }

    @Override
    public Vector states(int start, int end) {
        return sums.states(start, end, seen.nulls(start, end));
    }

    @Override
    public Vector results(int start, int end) {
        return sums.totals(start, end, seen.nulls(start, end));
    }

    @Override
    public long retainedBytes() {
        return sums.retainedBytes() + seen.retainedBytes();
    }
}
