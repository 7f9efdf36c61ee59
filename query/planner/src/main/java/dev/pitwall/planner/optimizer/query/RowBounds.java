package dev.pitwall.planner.optimizer.query;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.Unary;
import dev.pitwall.plan.node.Plan.Window;
import java.util.List;

/** What is certain, not estimated, about how many rows a plan gives. */
public final class RowBounds {
    private RowBounds() {}

    public static boolean atMostOne(Plan plan) {
        return switch (plan) {
            case Rows rows -> rows.rows().size() <= 1;
            case Aggregate aggregate -> aggregate.keys().isEmpty() || atMostOne(aggregate.input());
            case Limit limit -> (limit.count() <= 1 && limit.partition().isEmpty()) || atMostOne(limit.input());
            case Filter _, Project _, Sort _, Window _ -> atMostOne(((Unary) plan).input());
            default -> false;
        };
    }

    public static boolean isEmpty(Plan plan) {
        return plan instanceof Rows rows && rows.rows().isEmpty();
    }

    /** No rows, in the plan's columns. */
    public static Plan emptyLike(Plan plan) {
        return new Rows(plan.outputs(), List.of());
    }

    /** A column of the call's results in which NULL stands for a group with no rows, as the call's own result. */
    public static Assignment orResultOfNoRows(AggregateCall call, Column results) {
        return new Assignment(call.output(), new Expression.Coalesce(List.of(results, call.resultOfNoRows())));
    }
}
