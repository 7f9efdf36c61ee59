package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map from expressions that mean the same. One that calls a function such as RAND, or holds a subquery, means the
 * same as no other, and is never kept.
 */
public final class ExpressionMap {
    private final Map<Expression, Expression> values = new HashMap<>();
    private boolean onlyColumns = true;

    public void putIfAbsent(Expression key, Expression value) {
        if (isRepeatable(key)) {
            values.putIfAbsent(canonical(key), value);
            onlyColumns &= key instanceof Column;
        }
    }

    public @Nullable Expression get(Expression key) {
        boolean possible = key instanceof Column || (!onlyColumns && isRepeatable(key));
        return possible ? values.get(canonical(key)) : null;
    }

    /** Whether a second copy is sure to give the same value, and is no great work. */
    public static boolean isRepeatable(Expression expression) {
        return !Expressions.contains(expression, Subquery.class::isInstance) && !Expressions.isVolatile(expression);
    }

    /** Numbers the variables of {@link Let}s by their places, since each mention of a form has its own. */
    private static Expression canonical(Expression expression) {
        Map<Column, Column> variables = new HashMap<>();
        numberVariables(expression, variables);
        return variables.isEmpty()
                ? expression
                : Expressions.rename(expression, column -> variables.getOrDefault(column, column));
    }

    private static void numberVariables(Expression expression, Map<Column, Column> variables) {
        if (expression instanceof Let let) {
            variables.put(
                    let.variable(),
                    new Column(-1 - variables.size(), "", let.variable().type()));
        }
        for (Expression child : Expressions.children(expression)) {
            numberVariables(child, variables);
        }
    }
}
