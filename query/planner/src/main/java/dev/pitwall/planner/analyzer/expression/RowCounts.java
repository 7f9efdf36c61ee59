package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;

/** The numbers after LIMIT and OFFSET. */
public final class RowCounts {
    private RowCounts() {}

    public static long evaluate(Queries queries, Expr syntax, String keyword) {
        Analysis analysis = queries.analysis();
        Operand operand = new ExpressionAnalyzer(queries, Scope.empty(), keyword).analyze(syntax);
        Object value = analysis.evaluate(analysis.coercion().require(operand, INT64, keyword), keyword, syntax.span())
                .value();
        if (value instanceof Long count && count >= 0) {
            return count;
        }
        if (value == null && analysis.parameters().describing()) {
            return 0;
        }
        throw SqlException.invalid(keyword + " must be zero or more, not " + (value == null ? "NULL" : value))
                .at(syntax.span());
    }
}
