/** Estimates of how many rows plans give, and the order of joins that follows from them. */
@NullMarked
package dev.pitwall.planner.optimizer.cost;

import org.jspecify.annotations.NullMarked;
