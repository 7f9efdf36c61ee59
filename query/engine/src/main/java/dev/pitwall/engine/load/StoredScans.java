package dev.pitwall.engine.load;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.tables.read.StoredTable;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the stored tables that a query reads. */
final class StoredScans {
    private StoredScans() {}

    static Set<StoredTable> in(LogicalQuery query) {
        Set<StoredTable> found = new LinkedHashSet<>();
        add(query.root(), found);
        query.shared().values().forEach(shared -> add(shared, found));
        return found;
    }

    private static void add(Plan plan, Set<StoredTable> found) {
        Plans.forEach(plan, node -> {
            if (node instanceof Plan.Scan scan && scan.table() instanceof StoredTable table) {
                found.add(table);
            }
            Plans.expressions(node).forEach(expression -> add(expression, found));
        });
    }

    private static void add(Expression expression, Set<StoredTable> found) {
        if (expression instanceof Expression.Subquery subquery) {
            add(subquery.plan(), found);
        }
        Expressions.children(expression).forEach(part -> add(part, found));
    }
}
