package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Spells set operations with unions, joins and aggregation. However many inputs there are, the plan stays shallow. */
final class SetPlans {
    private final ColumnFactory columns;

    SetPlans(ColumnFactory columns) {
        this.columns = columns;
    }

    /** @param inputs plans whose outputs have the same types */
    Plan combine(SetOperation.Operator operator, boolean distinct, List<Plan> inputs) {
        Plan combined = switch (operator) {
            case UNION -> union(inputs);
            case INTERSECT -> intersect(inputs, distinct);
            case EXCEPT -> {
                Plan removed = union(inputs.subList(1, inputs.size()));
                yield distinct
                        ? matching(JoinKind.ANTI, inputs.getFirst(), removed)
                        : repeated(
                                inputs.getFirst(),
                                removed,
                                (left, right) -> Calls.exact("$SUBTRACT", INT64, left, right));
            }
        };
        return distinct ? new Plan.Aggregate(combined, combined.outputs(), List.of()) : combined;
    }

    private Plan union(List<Plan> inputs) {
        if (inputs.size() == 1) {
            return inputs.getFirst();
        }
        return new Plan.Union(
                List.copyOf(inputs), columns.copiesOf(inputs.getFirst().outputs()), Lists.map(inputs, Plan::outputs));
    }

    private Plan intersect(List<Plan> inputs, boolean distinct) {
        if (inputs.size() == 1) {
            return inputs.getFirst();
        }
        Plan first = intersect(inputs.subList(0, inputs.size() / 2), distinct);
        Plan second = intersect(inputs.subList(inputs.size() / 2, inputs.size()), distinct);
        return distinct
                ? matching(JoinKind.SEMI, first, second)
                : repeated(
                        first, second, (left, right) -> Case.of(new Compare(Relation.LESS, left, right), left, right));
    }

    private static Plan matching(JoinKind kind, Plan left, Plan right) {
        List<Column> rightColumns = right.outputs();
        List<Expression> tests = new ArrayList<>();
        for (Column column : left.outputs()) {
            tests.add(new NotDistinct(column, rightColumns.get(tests.size())));
        }
        return new Plan.Join(kind, left, right, Expressions.and(tests));
    }

    /** Counts each distinct row on both sides, and repeats it as often as {@code copies} makes of the two counts. */
    private Plan repeated(Plan left, Plan right, BiFunction<Column, Column, Expression> copies) {
        Plan both = union(List.of(tagged(left, true), tagged(right, false)));
        List<Column> outputs = both.outputs();
        List<Column> row = List.copyOf(outputs.subList(0, outputs.size() - 2));
        AggregateCall inLeft = count(outputs.get(row.size()));
        AggregateCall inRight = count(outputs.getLast());
        Plan counted = new Plan.Aggregate(both, row, List.of(inLeft, inRight));

        Column array = columns.create("copies", new ArrayType(INT64));
        Expression range = Calls.exact(
                "GENERATE_ARRAY",
                array.type(),
                Literal.of(1),
                copies.apply(inLeft.output(), inRight.output()),
                Literal.of(1));
        Plan withArray = Plan.Project.adding(counted, List.of(new Assignment(array, range)));
        return Plan.Project.keeping(new Plan.Unnest(withArray, array, columns.create("copy", INT64), null, false), row);
    }

    private Plan tagged(Plan input, boolean isLeft) {
        return Plan.Project.adding(
                input,
                List.of(
                        new Assignment(columns.create("in_left", BOOL), new Literal(BOOL, isLeft)),
                        new Assignment(columns.create("in_right", BOOL), new Literal(BOOL, !isLeft))));
    }

    private AggregateCall count(Column tag) {
        return new AggregateCall(
                columns.create("count", INT64), FunctionLibrary.aggregate("COUNTIF", List.of(BOOL)), List.of(tag));
    }
}
