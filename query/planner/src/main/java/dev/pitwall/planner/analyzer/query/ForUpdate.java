package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.source.WritableTable;

/** FOR UPDATE. As in Spanner, it reaches into views and the subqueries of FROM, but not into WITH tables or expressions. */
final class ForUpdate {
    private ForUpdate() {}

    static Rowset apply(QueryAnalyzer queries, Rowset rows, Span span) {
        if (queries.inliner().isInBody()) {
            throw SqlException.invalid("FOR UPDATE cannot be part of a view or a function")
                    .at(span)
                    .hint("Put it on the query that uses it.");
        }
        return new Rowset(locking(rows.plan()), rows.outputs(), rows.valueTable(), rows.order());
    }

    private static Plan locking(Plan plan) {
        return plan instanceof Plan.Scan scan && scan.table() instanceof WritableTable table
                ? new Plan.Scan(table.forUpdate(), scan.outputs(), scan.ordinals())
                : Plans.mapInputs(plan, ForUpdate::locking);
    }
}
