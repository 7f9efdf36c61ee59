package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.expression.RowCounts;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** LIMIT and OFFSET. Counts that are known only when the query runs become a test of each row's number. */
final class Limiting {
    private Limiting() {}

    /** @param order the order of the input, which the result keeps */
    static Plan apply(QueryAnalyzer queries, Plan input, List<SortKey> order, Expr limit, @Nullable Expr skipped) {
        Expression count = count(queries, limit, "LIMIT");
        Expression offset = skipped == null ? Literal.of(0) : count(queries, skipped, "OFFSET");
        if (count instanceof Literal(Type _, Long most) && offset instanceof Literal(Type _, Long first)) {
            // The clamp lets later passes add the two, and no query has that many rows.
            return new Plan.Limit(input, first, Math.min(most, Long.MAX_VALUE - first));
        }
        Column number = queries.columns().create("row_number", INT64);
        Plan numbered = new Plan.Window(input, List.of(), order, List.of(WindowCall.rowNumber(number)));
        Expression wanted = queries.analysis()
                .reusing(
                        Calls.exact("$SUBTRACT", INT64, number, offset),
                        place -> Expressions.and(
                                new Compare(Relation.GREATER, place, Literal.of(0)),
                                new Compare(Relation.LESS_OR_EQUAL, place, count)));
        Plan kept = new Plan.Filter(numbered, wanted);
        return order.isEmpty() ? kept : new Plan.Sort(kept, order);
    }

    private static Expression count(QueryAnalyzer queries, Expr syntax, String keyword) {
        Expression value = RowCounts.analyze(queries, syntax, keyword);
        if (Analysis.isSelfContained(value) || Expressions.isVolatile(value)) {
            return Literal.of(RowCounts.evaluate(queries.analysis(), value, keyword, syntax.span()));
        }
        Expression failure =
                Calls.exact("ERROR", INT64, new Literal(STRING, Utf8.of(keyword + " must be zero or more")));
        return queries.analysis()
                .reusing(
                        value,
                        count -> Case.of(new Compare(Relation.GREATER_OR_EQUAL, count, Literal.of(0)), count, failure));
    }
}
