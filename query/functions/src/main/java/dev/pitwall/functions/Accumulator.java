package dev.pitwall.functions;

import dev.pitwall.core.vector.Vector;
import java.util.List;

/**
 * The running state of one aggregate function for many groups, numbered from 0. For one thread.
 *
 * <p>The engine applies DISTINCT, ORDER BY, LIMIT and filters. The accumulator decides what a NULL argument means.
 * Vectors passed in are borrowed; vectors returned are valid until the accumulator is next changed.
 */
public interface Accumulator {
    /** Makes sure that there are {@code groupCount} groups. The new ones have seen no rows. */
    void grow(int groupCount);

    /** Adds row {@code i} of the arguments to group {@code groups[i]}, for each {@code i} below {@code count}. */
    void add(int[] groups, List<Vector> arguments, int count);

    /** Like {@link #add}, for rows that are {@link #states} of another accumulator of the same function. */
    void merge(int[] groups, Vector states, int count);

    /** The partial results of the groups from {@code start} up to, but without, {@code end}. It raises no error. */
    Vector states(int start, int end);

    /** The final results of those groups. */
    Vector results(int start, int end);

    /** About how much heap it holds. Asked after every batch, so it must be quick. */
    long retainedBytes();
}
