package dev.pitwall.kernel.expression;

import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;

/** Reads BOOL vectors. */
public final class Truth {
    private Truth() {}

    /** Writes the rows that are TRUE, and returns how many they are. */
    public static int select(Vector condition, int[] selected) {
        long[] values = ((LongVector) condition.base()).values();
        boolean[] nulls = condition.base().nulls();
        int[] ids = condition.ids();
        int count = 0;
        for (int row = 0; row < condition.size(); row++) {
            selected[count] = row;
            count += nulls != null && nulls[ids[row]] ? 0 : (int) values[ids[row]];
        }
        return count;
    }
}
