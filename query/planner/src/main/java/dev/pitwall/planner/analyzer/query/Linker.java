package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.sql.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/**
 * Completes a statement that uses views or functions: scans of their rows become reads of shared subplans. It also
 * measures the plan, since the parser saw only the parts, and every later pass recurses over the whole.
 */
final class Linker {
    /** In nodes of plans and expressions, of which a level of syntax makes up to two. */
    private static final int MAX_HEIGHT = 2 * Limits.MAX_DEPTH;

    /** Subqueries stand side by side in a node, but each is joined on top of the last. */
    private static final int SUBQUERY_HEIGHT = 4;

    /** The rows of a view, a table function or a table argument, as FROM sees them. */
    record Subplan(String name, List<TableColumn> columns, int id, List<Column> sources) implements Table {
        @Override
        public Scan scan(ScanRequest request) {
            throw new IllegalStateException(name + " was never linked");
        }
    }

    private final Map<Integer, Integer> sharedHeights = new HashMap<>();
    private final Span use;
    private int deepest;

    private Linker(Span use) {
        this.use = use;
    }

    /** Links the shared plans in place, and gives the root. */
    static Plan link(Plan root, SequencedMap<Integer, Plan> shared, Span use) {
        Linker linker = new Linker(use);
        shared.replaceAll((id, plan) -> {
            linker.deepest = 0;
            Plan linked = linker.link(plan, 0);
            linker.sharedHeights.put(id, linker.deepest);
            return linked;
        });
        return linker.link(root, 0);
    }

    static SqlException tooDeep(Span use) {
        return SqlException.invalid("The statement is nested deeper than the limit of " + Limits.MAX_DEPTH + " levels")
                .at(use)
                .because("The body of a view or function counts wherever it is used.");
    }

    private Plan link(Plan plan, int above) {
        int level = reach(above + 1 + SUBQUERY_HEIGHT * subqueries(Plans.expressions(plan)));
        Plan node = plan instanceof Plan.Scan scan && scan.table() instanceof Subplan subplan
                ? new Plan.SharedScan(subplan.id(), scan.outputs(), Lists.map(scan.ordinals(), subplan.sources()::get))
                : plan;
        if (node instanceof Plan.SharedScan scan) {
            reach(level + sharedHeights.getOrDefault(scan.id(), 0));
        }
        return Plans.mapExpressions(
                Plans.mapInputs(node, input -> link(input, level)), expression -> link(expression, level));
    }

    private Expression link(Expression expression, int above) {
        int level = reach(above + 1);
        Expression linked = Expressions.mapChildren(expression, child -> link(child, level));
        return linked instanceof Expression.Subquery subquery
                ? Expressions.withPlan(subquery, link(subquery.plan(), level))
                : linked;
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
