/**
 * Expressions. {@code ExpressionAnalyzer} is the switch over their syntax, and hands each family to a class of its own.
 * A call of an aggregate function leaves a column in its place, which an {@code Aggregation} later computes.
 */
@NullMarked
package dev.pitwall.planner.analyzer.expression;

import org.jspecify.annotations.NullMarked;
