package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.TableOperator;
import java.util.List;

/** What TABLESAMPLE, PIVOT and UNPIVOT share. */
final class TableOperators {
    private static final long MAX_CELLS = 1_000_000;

    private TableOperators() {}

    static Source apply(QueryAnalyzer queries, TableOperator operator, Source input, Scope outer) {
        return switch (operator) {
            case TableOperator.Sample sample -> Sampling.analyze(queries, sample, input, outer);
            case TableOperator.Pivot pivot -> Pivoting.analyze(queries, pivot, input, outer);
            case TableOperator.Unpivot unpivot -> Unpivoting.analyze(queries, unpivot, input);
        };
    }

    /** Bounds a plan that grows with the product of two lists. */
    static void checkSize(int count, int width, String operator, Span span) {
        Widths.checkColumns(width, span);
        if ((long) count * width > MAX_CELLS) {
            throw SqlException.invalid(operator + " makes more than the limit of 1,000,000 values of each row")
                    .at(span);
        }
    }

    /** The columns that an operator rotates, or else carries over. */
    static List<Member> columnsOf(Source input, String operator, Span span) {
        if (input.names().hasValueTable()) {
            throw SqlException.invalid(operator + " cannot take an array or a value table")
                    .at(span)
                    .hint("Select columns from it in a subquery first.");
        }
        return input.names().starred();
    }
}
