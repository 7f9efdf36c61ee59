package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;

/** The numbers after LIMIT and OFFSET. */
public final class RowCounts {
    private RowCounts() {}

    public static long evaluate(Queries queries, Expr syntax, String keyword) {
        return evaluate(queries.analysis(), analyze(queries, syntax, keyword), keyword, syntax.span());
    }

    public static Expression analyze(Queries queries, Expr syntax, String keyword) {
        Operand operand = new ExpressionAnalyzer(queries, queries.arguments(), keyword).analyze(syntax);
        return queries.analysis().coercion().require(operand, INT64, keyword);
    }

    public static long evaluate(Analysis analysis, Expression expression, String keyword, Span span) {
        Object value = analysis.evaluate(expression, keyword, span).value();
        if (value instanceof Long count && count >= 0) {
            return count;
        }
        if (value == null && analysis.parameters().describing()) {
            return 0;
        }
        throw SqlException.invalid(keyword + " must be zero or more, not " + (value == null ? "NULL" : value))
                .at(span);
    }
}
