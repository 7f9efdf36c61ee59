/**
 * Typed expressions over the columns of one row. Every coercion is explicit, and SQL's many forms are reduced to a few:
 * IF and NULLIF are a {@code Case}, BETWEEN is two comparisons, and operators and casts are calls.
 */
@NullMarked
package dev.pitwall.plan.expression;

import org.jspecify.annotations.NullMarked;
