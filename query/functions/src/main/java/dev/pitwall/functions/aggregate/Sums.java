package dev.pitwall.functions.aggregate;

import dev.pitwall.core.vector.FlatVector;
import org.jspecify.annotations.Nullable;

/** A running sum for each group, which no order of additions makes overflow. SUM and AVG share it. */
sealed interface Sums permits ExactSums, FloatSums {
    void resize(int capacity);

    void add(FlatVector values, GroupedRows rows);

    void merge(FlatVector states, GroupedRows rows);

    FlatVector states(int start, int end, boolean @Nullable [] nulls);

    /** The sums in the type of the values. Fails if one is out of that type's range. */
    FlatVector totals(int start, int end, boolean @Nullable [] nulls);

    /** The mean of group {@code start + i} over {@code counts[i]} values, or NULL where there are none. */
    FlatVector means(int start, long[] counts);

    long retainedBytes();
}
