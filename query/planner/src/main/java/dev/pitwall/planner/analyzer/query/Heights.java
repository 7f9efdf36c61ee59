package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.sql.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Measures a plan that holds the bodies of views or functions. The parser saw only the parts, and every later pass
 * recurses over the whole.
 */
final class Heights {
    /** In nodes of plans and expressions, of which a level of syntax makes up to two. */
    private static final int MAX_HEIGHT = 2 * Limits.MAX_DEPTH;

    /** Subqueries stand side by side in a node, but each is joined on top of the last. */
    private static final int SUBQUERY_HEIGHT = 4;

    private final Map<Integer, Integer> sharedHeights = new HashMap<>();
    private final Span use;
    private int deepest;

    private Heights(Span use) {
        this.use = use;
    }

    /** @param shared each after those that it reads */
    static void check(Plan root, Map<Integer, Plan> shared, Span use) {
        Heights heights = new Heights(use);
        shared.forEach((id, plan) -> {
            heights.deepest = 0;
            heights.measure(plan, 0);
            heights.sharedHeights.put(id, heights.deepest);
        });
        heights.measure(root, 0);
    }

    static SqlException tooDeep(Span use) {
        return SqlException.invalid("The statement is nested deeper than the limit of " + Limits.MAX_DEPTH + " levels")
                .at(use)
                .because("The body of a view or function counts wherever it is used.");
    }

    private void measure(Plan plan, int above) {
        List<Expression> expressions = Plans.expressions(plan);
        int level = reach(above + 1 + SUBQUERY_HEIGHT * subqueries(expressions));
        if (plan instanceof Plan.SharedScan scan) {
            reach(level + sharedHeights.getOrDefault(scan.id(), 0));
        }
        Plans.inputs(plan).forEach(input -> measure(input, level));
        expressions.forEach(expression -> measure(expression, level));
    }

    private void measure(Expression expression, int above) {
        int level = reach(above + 1);
        Expressions.children(expression).forEach(child -> measure(child, level));
        if (expression instanceof Expression.Subquery subquery) {
            measure(subquery.plan(), level);
        }
    }

    private static int subqueries(List<Expression> expressions) {
        int count = 0;
        for (Expression expression : expressions) {
            count += (expression instanceof Expression.Subquery ? 1 : 0) + subqueries(Expressions.children(expression));
        }
        return count;
    }

    private int reach(int level) {
        if (level > MAX_HEIGHT) {
            throw tooDeep(use);
        }
        deepest = Math.max(deepest, level);
        return level;
    }
}
