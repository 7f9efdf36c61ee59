package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Span;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Query;
import java.util.Optional;

/** The way from an expression to the queries within it. */
public interface Queries {
    Analysis analysis();

    /** @param outer the names that the query may correlate with */
    Rowset analyze(Query query, Scope outer);

    /** The function of this name that is written in SQL, for a call at {@code use}. */
    Optional<DefinedFunction> function(Name name, Span use);

    /** The id of the sequence with this name. */
    Optional<Integer> sequence(Name name);

    /** The id of the sequence that fills this identity column. */
    Optional<Integer> identitySequence(String table, String column);

    /** All that a place for a constant can see: the arguments of the function whose body it is in. */
    Scope arguments();
}
