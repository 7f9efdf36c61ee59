package dev.pitwall.functions.aggregate;

import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.util.List;

/** An accumulator of one argument that ignores NULL values and NULL states. */
abstract class NullSkippingAccumulator implements Accumulator {
    private int groupCount;
    private int capacity;
    private int[] keptGroups = {};
    private int[] keptIds = {};

    /** Grows the state to hold this many groups. */
    abstract void resize(int newCapacity);

    abstract void addValues(FlatVector values, GroupedRows rows);

    /** By default, a state is just another value. */
    void mergeStates(FlatVector states, GroupedRows rows) {
        addValues(states, rows);
    }

    @Override
    public final void grow(int newGroupCount) {
        groupCount = Math.max(groupCount, newGroupCount);
        if (groupCount > capacity) {
            capacity = Math.max(groupCount, 2 * capacity);
            resize(capacity);
        }
    }

    @Override
    public void add(int[] groups, List<Vector> arguments, int count) {
        Vector values = arguments.getFirst();
        addValues(values.base(), withoutNulls(groups, values, count));
    }

    @Override
    public final void merge(int[] groups, Vector states, int count) {
        mergeStates(states.base(), withoutNulls(groups, states, count));
    }

    @Override
    public Vector states(int start, int end) {
        return results(start, end);
    }

    final GroupedRows allRows(int[] groups, int[] ids, int count) {
        return new GroupedRows(groups, ids, count, groupCount);
    }

    private GroupedRows withoutNulls(int[] groups, Vector values, int count) {
        boolean[] nulls = values.base().nulls();
        int[] ids = values.ids();
        if (nulls == null) {
            return allRows(groups, ids, count);
        }
        if (keptIds.length < count) {
            keptGroups = new int[count];
            keptIds = new int[count];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            keptGroups[kept] = groups[i];
            keptIds[kept] = ids[i];
            kept += nulls[ids[i]] ? 0 : 1;
        }
        return allRows(keptGroups, keptIds, kept);
    }
}
