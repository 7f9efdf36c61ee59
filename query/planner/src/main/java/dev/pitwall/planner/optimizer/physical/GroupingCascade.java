package dev.pitwall.planner.optimizer.physical;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Computes grouping sets without repeating each row for each set. The rows are grouped once, by all the keys, and each
 * set is made from the states of the smallest set that contains it.
 */
public final class GroupingCascade {
    /** Each set becomes a shared plan. */
    private static final int MAX_SETS = 64;

    /** How far grouping by all the keys must cut the rows down, if it is not one of the sets anyway. */
    private static final double MOST_GROUPS_PER_ROW = 0.5;

    /** The states for one set, after its keys. A group may be there several times. */
    private record Level(List<Column> keys, SharedScan groups) {}

    private final Query query;
    private final AggregateSteps steps;
    /** From the finest to the coarsest. */
    private final List<Level> levels = new ArrayList<>();

    private GroupingCascade(Query query, AggregateSteps steps) {
        this.query = query;
        this.steps = steps;
    }

    public static Plan apply(Plan original, Query query, Estimator estimator) {
        Plan plan = Plans.mapInputs(original, input -> apply(input, query, estimator));
        if (!(plan instanceof Aggregate aggregate && aggregate.input() instanceof Expand expand)
                || expand.variants().size() > MAX_SETS
                || aggregate.calls().stream().anyMatch(AggregateCall::collects)) {
            return plan;
        }
        Map<Column, Column> sources = new HashMap<>();
        for (Column argument : Plans.readColumns(new Aggregate(expand, List.of(), aggregate.calls()))) {
            List<Expression> values = Lists.map(expand.variants(), variant -> valueOf(argument, variant, expand));
            if (Set.copyOf(values).size() != 1 || !(values.getFirst() instanceof Column source)) {
                return plan;
            }
            sources.put(argument, source);
        }
        List<List<Expression>> sets = Lists.map(
                expand.variants(), variant -> Lists.map(aggregate.keys(), key -> valueOf(key, variant, expand)));
        List<Expression> allKeys = sets.stream().flatMap(List::stream).toList();
        List<Column> finest = columnsAmong(allKeys);
        if (finest.isEmpty()
                || !allKeys.stream().allMatch(key -> key instanceof Column || key instanceof Expression.Constant)) {
            return plan;
        }
        AggregateSteps steps = AggregateSteps.of(aggregate, query.columns());
        Aggregate first = steps.partial(expand.input(), finest, sources);
        boolean pays = sets.stream().anyMatch(set -> set.containsAll(finest))
                || estimator.rows(first) <= MOST_GROUPS_PER_ROW * estimator.rows(expand.input());
        return pays ? new GroupingCascade(query, steps).from(first, sets) : plan;
    }

    private static Expression valueOf(Column output, List<Expression> variant, Expand expand) {
        return variant.get(expand.outputs().indexOf(output));
    }

    private static List<Column> columnsAmong(Collection<Expression> keys) {
        Set<Column> columns = new LinkedHashSet<>();
        keys.forEach(key -> Expressions.addColumns(key, columns));
        return List.copyOf(columns);
    }

    /** Each set has a value for each key of the whole aggregation: a key of {@code finest}, or a constant. */
    private Plan from(Aggregate finest, List<List<Expression>> sets) {
        levels.add(new Level(finest.keys(), query.share(finest)));
        sets.stream()
                .map(GroupingCascade::columnsAmong)
                .sorted(Comparator.comparingInt(keys -> -keys.size()))
                .forEachOrdered(this::addLevel);
        List<Column> outputs = Lists.concat(steps.whole().keys(), steps.states());
        List<Plan> parts = Lists.map(sets, set -> statesOf(set, query.columns().copiesOf(outputs)));
        return steps.finish(new Union(parts, outputs, Lists.map(parts, Plan::outputs)));
    }

    /** The empty set gets no level, since an aggregation with no keys would make a row out of none. */
    private void addLevel(List<Column> keys) {
        Level finer = smallestWith(keys);
        if (keys.isEmpty() || finer.keys().size() == keys.size()) {
            return;
        }
        SharedScan scan = query.scanAgain(finer.groups());
        Map<Column, Column> copies = copiesIn(scan, finer);
        List<AggregateCall> calls = new ArrayList<>();
        for (AggregateCall call : steps.whole().calls()) {
            Column state = requireNonNull(copies.get(steps.states().get(calls.size())));
            calls.add(
                    new AggregateCall(query.columns().copyOf(state), new Regrouping(call.function()), List.of(state)));
        }
        List<Column> ownKeys = Lists.map(keys, key -> requireNonNull(copies.get(key)));
        levels.add(new Level(keys, query.share(new Aggregate(scan, ownKeys, calls, Aggregate.Step.PARTIAL))));
    }

    private Plan statesOf(List<Expression> set, List<Column> outputs) {
        Level level = smallestWith(columnsAmong(set));
        SharedScan scan = query.scanAgain(level.groups());
        Map<Column, Column> copies = copiesIn(scan, level);
        List<Assignment> assignments = new ArrayList<>();
        for (Expression value : Lists.<Expression>concat(set, steps.states())) {
            assignments.add(new Assignment(outputs.get(assignments.size()), Expressions.substitute(value, copies)));
        }
        return new Project(scan, assignments);
    }

    private Level smallestWith(List<Column> keys) {
        return Lists.filter(levels, level -> level.keys().containsAll(keys)).getLast();
    }

    /** The scan's column for each key and state of the finest level. */
    private Map<Column, Column> copiesIn(SharedScan scan, Level level) {
        return Lists.zip(Lists.concat(level.keys(), steps.states()), scan.outputs());
    }
}
