package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An aggregation in two steps: from rows to states, and from states to results. None of its calls may collect rows.
 *
 * @param states a column for each call
 */
record AggregateSteps(Aggregate whole, List<Column> states) {
    static AggregateSteps of(Aggregate whole, ColumnFactory columns) {
        return new AggregateSteps(
                whole,
                Lists.map(
                        whole.calls(),
                        call -> columns.create(
                                call.output().name() + "_state", call.function().stateType())));
    }

    /** The first step, in which {@code sources} gives the columns of the rows that stand for what the calls read. */
    Aggregate partial(Plan rows, List<Column> keys, Map<Column, Column> sources) {
        List<AggregateCall> calls = new ArrayList<>();
        for (AggregateCall call : whole.calls()) {
            Column filter = call.filter();
            calls.add(new AggregateCall(
                    states.get(calls.size()),
                    call.function(),
                    Lists.map(call.arguments(), argument -> sources.getOrDefault(argument, argument)),
                    filter == null ? null : sources.getOrDefault(filter, filter),
                    false,
                    List.of(),
                    call.limit()));
        }
        return new Aggregate(rows, keys, calls, Aggregate.Step.PARTIAL);
    }

    Aggregate finish(Plan input) {
        List<AggregateCall> calls = new ArrayList<>();
        for (AggregateCall call : whole.calls()) {
            calls.add(new AggregateCall(call.output(), call.function(), List.of(states.get(calls.size()))));
        }
        return new Aggregate(input, whole.keys(), calls, Aggregate.Step.FINAL);
    }
}
