package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;

/**
 * Two columns that a join needs to be equal.
 *
 * @param nullsMatch whether equal means NOT DISTINCT, under which NULL matches NULL and NaN matches NaN
 * @param filterId the name under which scans are told the right side's values, or {@link #NO_FILTER}
 */
public record JoinKey(Column left, Column right, boolean nullsMatch, int filterId) {
    public static final int NO_FILTER = -1;
}
