package dev.pitwall.planner.analyzer.query;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.expression.ExpressionMap;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What is left of the rows once GROUP BY or DISTINCT has merged them: only the keys. Expressions are analyzed as if no
 * rows were merged, and then rewritten here to read the keys instead.
 */
final class Grouping {
    private final Set<Column> lost;
    private final ExpressionMap keys = new ExpressionMap();

    private boolean columnsFirst;

    /** @param rows the plan of the rows before they are merged */
    Grouping(Plan rows) {
        this.lost = new HashSet<>(rows.outputs());
    }

    /** Declares that {@code key}, which outlives the merge, has the value that {@code expression} had. */
    void add(Expression expression, Expression key) {
        if (!(expression instanceof Expression.Constant)) {
            keys.putIfAbsent(expression, key);
        }
        if (key instanceof Column column) {
            lost.remove(column);
        }
        // Grouping by a table's whole row keeps each of its columns.
        if (expression instanceof MakeStruct struct) {
            for (int i = 0; i < struct.fields().size(); i++) {
                add(struct.fields().get(i), new GetField(key, i));
            }
        }
    }

    /** Under grouping sets of {@code a} and {@code a + 1}, GoogleSQL computes a selected {@code a + 1} from {@code a}. */
    void putColumnsFirst() {
        columnsFirst = true;
    }

    /** The key that stands for just this expression, or else the expression. */
    Expression keyFor(Expression expression) {
        return Objects.requireNonNullElse(keys.get(expression), expression);
    }

    /** The expression with each key in place of what it stands for, within subqueries too. */
    Expression rewrite(Expression expression) {
        Expression key = keys.get(expression);
        if (key != null && !(columnsFirst && isMadeOfKeys(expression))) {
            return key;
        }
        Expression rewritten = Expressions.mapChildren(expression, this::rewrite);
        return rewritten instanceof Subquery subquery
                ? Expressions.withPlan(subquery, rewrite(subquery.plan()))
                : rewritten;
    }

    /** A column that the rewritten expression reads although the merge has lost it. */
    Optional<Column> lostColumnOf(Expression rewritten) {
        return Expressions.columnsOf(rewritten).stream().filter(lost::contains).findFirst();
    }

    private boolean isMadeOfKeys(Expression expression) {
        return !(expression instanceof Column)
                && Expressions.columnsOf(expression).stream()
                        .allMatch(column -> !lost.contains(column) || keys.get(column) != null);
    }

    private Plan rewrite(Plan plan) {
        return Plans.mapExpressions(Plans.mapInputs(plan, this::rewrite), this::rewriteCorrelation);
    }

    /** Within a subquery only what reads a lost column changes: a key that is a constant must not correlate it. */
    private Expression rewriteCorrelation(Expression expression) {
        return lostColumnOf(expression).isPresent() ? rewrite(expression) : expression;
    }
}
