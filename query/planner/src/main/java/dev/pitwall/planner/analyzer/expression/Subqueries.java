package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.ScalarSubquery;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Query;
import java.util.List;

/** Queries within expressions. */
public final class Subqueries {
    private Subqueries() {}

    static Expression scalar(ExpressionAnalyzer analyzer, Expr.ScalarSubquery syntax) {
        return new ScalarSubquery(
                oneColumn(analyzer, syntax.query(), "A scalar subquery").exactPlan());
    }

    static Expression exists(ExpressionAnalyzer analyzer, Expr.Exists syntax) {
        Hints.refuse(syntax.hints(), "EXISTS");
        return new Exists(
                analyzer.queries().analyze(syntax.query(), analyzer.scope()).plan());
    }

    static Expression in(ExpressionAnalyzer analyzer, Expr.InSubquery syntax) {
        Hints.refuse(syntax.hints(), "IN");
        Operand value = analyzer.analyze(syntax.operand());
        Rowset rows = oneColumn(analyzer, syntax.query(), "The subquery of IN");
        List<Operand> operands = List.of(value, rows.outputs().getFirst().operand());
        List<Expression> sides =
                Predicates.comparable(analyzer.coercion(), operands, Capability.EQUALITY, "IN", syntax.span());
        Projection projection = new Projection(analyzer.analysis().columns(), rows.plan());
        Column candidate = projection.add("candidate", sides.get(1));
        return new InSubquery(sides.get(0), Plans.restricted(projection.over(rows.plan()), List.of(candidate)));
    }

    static Expression array(ExpressionAnalyzer analyzer, Expr.ArraySubquery syntax) {
        Rowset rows = oneColumn(analyzer, syntax.query(), "An ARRAY subquery");
        Plan input = rows.plan() instanceof Plan.Sort sort ? sort.input() : rows.plan();
        return collect(analyzer.analysis().columns(), input, rows.columns().getFirst(), rows.order());
    }

    /** ARRAY_AGG over the rows in their order, except that no rows give an empty array. */
    public static Expression collect(ColumnFactory columns, Plan input, Column values, List<SortKey> order) {
        ArrayType type = Constructors.arrayOf(values.type());
        AggregateCall call = new AggregateCall(
                columns.create("array", type),
                FunctionLibrary.aggregate("ARRAY_AGG", List.of(type.element())),
                List.of(values),
                null,
                false,
                order,
                AggregateCall.NO_LIMIT);
        return new Coalesce(List.of(
                new ScalarSubquery(new Plan.Aggregate(input, List.of(), List.of(call))),
                new MakeArray(List.of(), type)));
    }

    private static Rowset oneColumn(ExpressionAnalyzer analyzer, Query query, String subject) {
        Rowset rows = analyzer.queries().analyze(query, analyzer.scope());
        if (rows.outputs().size() != 1) {
            throw SqlException.invalid(subject + " must have one column, not "
                            + rows.outputs().size())
                    .at(query.span())
                    .hint("SELECT AS STRUCT makes one value of several.");
        }
        return rows;
    }
}
