/**
 * Queries and their clauses. Each part of a query becomes a plan together with the names that it offers to the next.
 *
 * <p>A column of an outer query is read only within expressions. Wherever a plan node needs a bare column, such as a
 * sort key, a projection first copies it.
 */
@NullMarked
package dev.pitwall.planner.analyzer.query;

import org.jspecify.annotations.NullMarked;
