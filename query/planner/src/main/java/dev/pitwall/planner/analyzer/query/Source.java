package dev.pitwall.planner.analyzer.query;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.sql.tree.Identifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An analyzed FROM clause, or a part of one.
 *
 * @param order the order that the rows had in their arrays or subquery, which {@code ARRAY(...)} keeps; often empty
 */
record Source(Plan plan, Namespace names, List<SortKey> order) {
    /** What a query with no FROM reads. */
    static final Source NONE = new Source(Plan.Rows.ONE, Namespace.EMPTY, List.of());

    static Source of(Rowset rows, @Nullable Identifier alias) {
        return new Source(rows.plan(), rows.names(alias), rows.order());
    }
}
