package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map from expressions that mean the same. One that calls a function such as RAND means the same as no other. */
public final class ExpressionMap {
    private final Map<Expression, Expression> values = new HashMap<>();
    private boolean onlyColumns = true;

    public void putIfAbsent(Expression key, Expression value) {
        if (!Expressions.isVolatile(key)) {
            values.putIfAbsent(canonical(key), value);
            onlyColumns &= key instanceof Column;
        }
    }

    public @Nullable Expression get(Expression key) {
        boolean possible = key instanceof Column || (!onlyColumns && !Expressions.isVolatile(key));
        return possible ? values.get(canonical(key)) : null;
    }

    /** Whether a second copy is sure to give the same value, and is no great work. */
    public static boolean isRepeatable(Expression expression) {
        return !Expressions.contains(expression, Subquery.class::isInstance) && !Expressions.isVolatile(expression);
    }

    /** Numbers the columns of {@link Let}s and subqueries by their places, since each mention of a form has its own. */
    private static Expression canonical(Expression expression) {
        if (!Expressions.contains(expression, part -> part instanceof Let || part instanceof Subquery)) {
            return expression;
        }
        Set<Column> read = Expressions.columnsOf(expression);
        Map<Column, Column> numbered = new HashMap<>();
        return Expressions.rename(
                expression,
                column -> read.contains(column)
                        ? column
                        : numbered.computeIfAbsent(column, _ -> new Column(-1 - numbered.size(), "", column.type())));
    }
}
