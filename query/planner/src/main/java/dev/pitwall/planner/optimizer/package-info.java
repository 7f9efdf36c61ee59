/**
 * From a logical query to a physical plan. {@link dev.pitwall.planner.optimizer.Optimizer} lists the passes in order.
 *
 * <p>One promise shapes most of them: a row that a filter, CASE, IF or COALESCE excludes never raises an error. So an
 * expression that may fail is never moved to where it would see more rows. When it would help to test it sooner, a
 * {@linkplain dev.pitwall.planner.optimizer.query.Conditions#lenient lenient} copy goes ahead and the original stays.
 */
@NullMarked
package dev.pitwall.planner.optimizer;

import org.jspecify.annotations.NullMarked;
