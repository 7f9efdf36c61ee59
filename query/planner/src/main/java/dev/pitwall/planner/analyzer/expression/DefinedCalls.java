package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.Optional;

/** Calls, within an expression, of functions that are written in SQL. */
final class DefinedCalls {
    private DefinedCalls() {}

    static Optional<Expression> call(ExpressionAnalyzer analyzer, Expr.Call syntax) {
        return analyzer.queries().function(syntax.name(), syntax.span()).map(call -> {
            Definition.Routine routine = call.definition();
            String name = routine.name().text();
            if (routine.kind() == Definition.Kind.TABLE_FUNCTION) {
                throw SqlException.invalid("The table function " + name + " can be called only in FROM");
            }
            if (routine.kind() == Definition.Kind.AGGREGATE_FUNCTION) {
                return aggregate(analyzer, name, call, syntax);
            }
            if (syntax.star() || !syntax.modifiers().isEmpty()) {
                throw SqlException.invalid(name + " is not an aggregate function");
            }
            return call.scalar(analyzer, syntax);
        });
    }

    private static Expression aggregate(ExpressionAnalyzer outer, String name, DefinedFunction call, Expr.Call syntax) {
        if (syntax.star()) {
            throw SqlException.invalid("Only COUNT(*) takes a * for its argument");
        }
        Expr.Modifiers modifiers = syntax.modifiers();
        if (syntax.safe()
                || modifiers.distinct()
                || modifiers.nulls() != Expr.NullHandling.UNSPECIFIED
                || modifiers.having() != null
                || !modifiers.orderBy().isEmpty()
                || modifiers.limit() != null) {
            throw SqlException.unsupported(
                    "SAFE. or a modifier other than WHERE on an aggregate function that is written in SQL");
        }
        ExpressionAnalyzer.Aggregating site = outer.aggregating(name);
        Expression result = call.aggregate(
                new ExpressionAnalyzer(outer.queries(), site.scope(), "the arguments of " + name), site, syntax);
        if (site.aggregation().isUsedBy(result)) {
            return result;
        }
        // The call makes its query aggregate even if the body does not.
        Column rows = site.aggregation()
                .add(new Aggregation.Request(
                        FunctionLibrary.aggregate("COUNT", List.of()),
                        List.of(),
                        null,
                        null,
                        false,
                        false,
                        List.of(),
                        AggregateCall.NO_LIMIT));
        return new Expression.Let(outer.analysis().columns().copyOf(rows), rows, result);
    }
}
