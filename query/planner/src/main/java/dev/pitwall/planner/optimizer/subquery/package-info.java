/**
 * Turns every subquery into ordinary joins, in three steps. Each first becomes a dependent join. Where its correlated
 * conditions can simply be lifted into the join, they are. Any other is evaluated once for the whole set of distinct
 * outer values, as in Neumann and Kemper's "Unnesting Arbitrary Queries".
 */
@NullMarked
package dev.pitwall.planner.optimizer.subquery;

import org.jspecify.annotations.NullMarked;
