package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.source.Table;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;

/** Analyzes FOR SYSTEM_TIME AS OF. The name means what it meant at that time, so a dropped table can be read too. */
final class PastTables {
    private static final String SUBJECT = "The time after FOR SYSTEM_TIME AS OF";

    private PastTables() {}

    static Table open(QueryAnalyzer queries, Name name, Expr syntax) {
        if (queries.inliner().arguments().table(name).isPresent()) {
            throw hasNoPast(name, "a table argument");
        }
        Analysis analysis = queries.analysis();
        Operand operand = new ExpressionAnalyzer(queries, Scope.empty(), "a constant").analyze(syntax);
        Expression typed = analysis.coercion().require(operand, ScalarType.TIMESTAMP, SUBJECT);
        if (analysis.evaluate(typed, SUBJECT, syntax.span()).value() instanceof Timestamp time) {
            return queries.catalog().findAsOf(name, time).orElseThrow(() -> notFound(queries, name, time));
        }
        if (analysis.parameters().describing()) { // The parameter has no value yet.
            return Tables.open(queries, name);
        }
        throw SqlException.invalid(SUBJECT + " cannot be NULL").at(syntax.span());
    }

    static SqlException hasNoPast(Name name, String kind) {
        return SqlException.invalid("FOR SYSTEM_TIME AS OF needs a stored table, and " + name.text() + " is " + kind)
                .at(name.span());
    }

    private static SqlException notFound(QueryAnalyzer queries, Name name, Timestamp time) {
        if (queries.catalog().view(name).isPresent()) {
            return hasNoPast(name, "a view").hint("To read a view in the past, make the whole transaction stale.");
        }
        return SqlException.invalid(name.text() + " was not a stored table at " + time)
                .at(name.span());
    }
}
