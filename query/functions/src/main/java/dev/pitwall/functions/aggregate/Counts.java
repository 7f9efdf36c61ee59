package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.functions.aggregate.GroupedRows.LANES;

import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import java.util.Arrays;

/** A count for each group. */
final class Counts {
    private long[] counts = {};

    void resize(int capacity) {
        counts = Arrays.copyOf(counts, capacity);
    }

    void countRows(GroupedRows rows) {
        int[] groups = rows.groups();
        if (rows.groupCount() == 1) {
            counts[0] += rows.count();
        } else if (rows.fewGroups()) {
            int[] lanes = new int[LANES * rows.groupCount()];
            int i = 0;
            for (; i < rows.count() - 3; i += LANES) {
                lanes[groups[i] * LANES]++;
                lanes[groups[i + 1] * LANES + 1]++;
                lanes[groups[i + 2] * LANES + 2]++;
                lanes[groups[i + 3] * LANES + 3]++;
            }
            for (; i < rows.count(); i++) {
                lanes[groups[i] * LANES]++;
            }
            for (int lane = 0; lane < lanes.length; lane++) {
                counts[lane / LANES] += lanes[lane];
            }
        } else {
            for (int i = 0; i < rows.count(); i++) {
                counts[groups[i]]++;
            }
        }
    }

    void add(FlatVector amounts, GroupedRows rows) {
        long[] values = ((LongVector) amounts).values();
        int[] groups = rows.groups();
        int[] ids = rows.ids();
        for (int i = 0; i < rows.count(); i++) {
            counts[groups[i]] += values[ids[i]];
        }
    }

    LongVector vector(int start, int end) {
        return new LongVector(INT64, Arrays.copyOfRange(counts, start, end), null, end - start);
    }

    long retainedBytes() {
        return (long) Long.BYTES * counts.length;
    }
}
