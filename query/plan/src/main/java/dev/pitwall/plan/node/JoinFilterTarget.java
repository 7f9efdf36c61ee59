package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;

/** A scan may drop the rows whose {@code column} has no match in the {@link JoinKey} with this filter id. */
public record JoinFilterTarget(int filterId, Column column) {}
