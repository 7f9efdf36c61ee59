package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Expr;

/** A function that is written in SQL, for one call of it. */
public interface DefinedFunction {
    Definition.Routine definition();

    Expression scalar(ExpressionAnalyzer caller, Expr.Call call);

    /** The body's own aggregate calls join those of {@code site}. */
    Expression aggregate(ExpressionAnalyzer caller, ExpressionAnalyzer.Aggregating site, Expr.Call call);
}
