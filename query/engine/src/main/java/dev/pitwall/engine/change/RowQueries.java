package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.source.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes apart a row query, which is filters and projections over one leaf. */
final class RowQueries {
    private RowQueries() {}

    static boolean isStep(Plan plan) {
        return plan instanceof Plan.Filter || plan instanceof Plan.Project;
    }

    /** The leaf, and then each step above it. */
    static List<Plan> chain(Plan root) {
        List<Plan> nodes = new ArrayList<>(List.of(root));
        while (isStep(nodes.getLast())) {
            nodes.add(((Plan.Unary) nodes.getLast()).input());
        }
        return nodes.reversed();
    }

    static LogicalQuery withRoot(LogicalQuery query, Plan root) {
        return new LogicalQuery(root, query.shared(), query.columns(), query.mode());
    }

    static Plan withLeaf(Plan plan, Plan leaf) {
        return isStep(plan) ? Plans.mapInputs(plan, input -> withLeaf(input, leaf)) : leaf;
    }

    static boolean hasSubquery(Plan root) {
        return !subqueries(root).isEmpty();
    }

    /** The tables that its subqueries read. */
    static List<Table> tablesOfSubqueries(LogicalQuery query) {
        List<Table> tables = new ArrayList<>();
        Set<Integer> sharedSeen = new HashSet<>();
        Deque<Plan> pending = new ArrayDeque<>(subqueries(query.root()));
        while (!pending.isEmpty()) {
            Plan plan = pending.pop();
            pending.addAll(subqueries(plan));
            Plans.forEach(plan, node -> {
                if (node instanceof Plan.Scan scan) {
                    tables.add(scan.table());
                } else if (node instanceof Plan.SharedScan shared && sharedSeen.add(shared.id())) {
                    pending.add(requireNonNull(query.shared().get(shared.id())));
                }
            });
        }
        return tables;
    }

    private static List<Plan> subqueries(Plan root) {
        List<Plan> found = new ArrayList<>();
        Plans.forEach(root, node -> Plans.expressions(node).forEach(expression -> addSubqueries(expression, found)));
        return found;
    }

    private static void addSubqueries(Expression expression, List<Plan> found) {
        if (expression instanceof Expression.Subquery subquery) {
            found.add(subquery.plan());
        }
        Expressions.children(expression).forEach(child -> addSubqueries(child, found));
    }
}
