package dev.pitwall.functions.aggregate;

import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running state of one group, for aggregates that are not worth arrays of their own. */
interface GroupState {
    /** Adds a row. Its first argument, {@code value}, is not NULL. */
    void add(Object value, List<Vector> arguments, int row);

    /** Adds a row whose first argument is NULL, if the accumulator keeps those. */
    default void addNull(List<Vector> arguments, int row) {}

    void merge(StructValue state);

    StructValue state();

    @Nullable
    Object result();

    long retainedBytes();
}
