package dev.pitwall.kernel.codegen;

import dev.pitwall.plan.expression.Expression;
import java.util.List;

/**
 * Everything that a generated loop depends on.
 *
 * @param expression over columns whose ids are places in {@code inputs}; higher ids are its own variables
 * @param selects whether the loop lists the rows where the expression is TRUE, instead of storing its values
 * @param wide whether decimals are computed as {@code BigDecimal}s, because scaled {@code long}s have overflowed
 */
record Shape(Expression expression, List<Form> inputs, boolean selects, boolean wide) {}
