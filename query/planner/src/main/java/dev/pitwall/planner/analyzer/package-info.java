/**
 * From a syntax tree to a logical plan, under GoogleSQL's rules for names and types. The plan is naive: it does what
 * the query says, in the order of its clauses, and leaves every improvement to the optimizer.
 *
 * <p>{@link dev.pitwall.planner.analyzer.Analyzer} is the way in. Beneath it, each package uses only those after it:
 * {@code query} for clauses, {@code expression} for expressions, {@code scope} for names and {@code typing} for
 * coercion.
 */
@NullMarked
package dev.pitwall.planner.analyzer;

import org.jspecify.annotations.NullMarked;
