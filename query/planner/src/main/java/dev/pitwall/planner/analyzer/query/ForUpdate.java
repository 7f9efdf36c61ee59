package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.source.Table;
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
        if (queries.hints().exclusive()) {
            throw SqlException.invalid("FOR UPDATE cannot be used with the hint LOCK_SCANNED_RANGES")
                    .at(span);
        }
        return new Rowset(locking(rows.plan()), rows.outputs(), rows.valueTable(), rows.order());
    }

    /** Files have no locks. */
    static Table locking(Table table) {
        return table instanceof WritableTable writable ? writable.forUpdate() : table;
    }

    private static Plan locking(Plan plan) {
        return plan instanceof Plan.Scan scan
                ? new Plan.Scan(locking(scan.table()), scan.outputs(), scan.ordinals())
                : Plans.mapInputs(plan, ForUpdate::locking);
    }
}
