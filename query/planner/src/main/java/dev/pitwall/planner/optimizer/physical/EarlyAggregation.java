package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.Estimator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Does the first step of an aggregation beneath the node that feeds it, where that leaves this node far fewer rows. */
public final class EarlyAggregation {
    private static final double MOST_GROUPS_PER_ROW = 0.5;

    private final ColumnFactory columns;
    private final Estimator estimator;

    public EarlyAggregation(ColumnFactory columns, Estimator estimator) {
        this.columns = columns;
        this.estimator = estimator;
    }

    public Plan apply(Plan original) {
        Plan plan = Plans.mapInputs(original, this::apply);
        if (!(plan instanceof Aggregate aggregate) || aggregate.calls().stream().anyMatch(AggregateCall::collects)) {
            return plan;
        }
        return aggregate.input() instanceof Expand expand ? beforeExpansion(aggregate, expand).orElse(plan) : plan;
    }

    /** For grouping sets: the finest groups are found first, and their states are repeated for each set. */
    private Optional<Plan> beforeExpansion(Aggregate aggregate, Expand expand) {
        Map<Column, Column> sources = new HashMap<>();
        for (Column argument : Plans.readColumns(new Aggregate(expand, List.of(), aggregate.calls()))) {
            Set<Expression> values = valuesOf(argument, expand);
            if (values.size() != 1 || !(values.iterator().next() instanceof Column source)) {
                return Optional.empty();
            }
            sources.put(argument, source);
        }
        Set<Column> finest = new LinkedHashSet<>();
        for (Column key : aggregate.keys()) {
            for (Expression value : valuesOf(key, expand)) {
                if (value instanceof Column source) {
                    finest.add(source);
                } else if (!(value instanceof Literal)) {
                    return Optional.empty();
                }
            }
        }
        AggregateSteps steps = AggregateSteps.of(aggregate, columns);
        Aggregate partial = steps.partial(expand.input(), List.copyOf(finest), sources);
        if (!pays(partial)) {
            return Optional.empty();
        }
        List<List<Expression>> variants = Lists.map(
                expand.variants(),
                variant -> Lists.concat(
                        Lists.map(aggregate.keys(), key -> variant.get(expand.outputs().indexOf(key))), steps.states()));
        return Optional.of(steps.finish(new Expand(partial, Lists.concat(aggregate.keys(), steps.states()), variants)));
    }

    private static Set<Expression> valuesOf(Column output, Expand expand) {
        int place = expand.outputs().indexOf(output);
        return new LinkedHashSet<>(Lists.map(expand.variants(), variant -> variant.get(place)));
    }

    /** With no keys it would make a row out of none. */
    private boolean pays(Aggregate partial) {
        return !partial.keys().isEmpty()
                && estimator.rows(partial) <= MOST_GROUPS_PER_ROW * estimator.rows(partial.input());
    }
}
