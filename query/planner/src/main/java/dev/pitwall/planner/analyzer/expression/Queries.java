package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.Query;

/** The way from an expression to the queries within it. */
public interface Queries {
    Analysis analysis();

    /** @param outer the names that the query may correlate with */
    Rowset analyze(Query query, Scope outer);
}
