package dev.pitwall.planner.optimizer.access;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.source.KeyedTable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks down a plan with what is wanted of each node, and settles each scan of a table with keys. */
public final class AccessPaths {
    private final ColumnFactory columns;
    private final Estimator estimator;
    private final JoinMethods joins;

    public AccessPaths(ColumnFactory columns, Estimator estimator) {
        this.columns = columns;
        this.estimator = estimator;
        this.joins = new JoinMethods(this, columns, estimator);
    }

    public Plan apply(Plan plan) {
        return Plans.contains(plan, AccessPaths::offersChoice) ? whole(plan) : plan;
    }

    private static boolean offersChoice(Plan node) {
        return (node instanceof Scan scan && scan.table() instanceof KeyedTable)
                || (node instanceof Join join && join.hints().method() != JoinHints.Method.CHEAPEST);
    }

    Plan whole(Plan plan) {
        return requireNonNull(deliver(plan, Wanted.ALL));
    }

    /** The rows in the wanted order, from an index or else from a sort. */
    Plan sorted(Plan plan, Wanted wanted) {
        Plan ordered = deliver(plan, wanted);
        return ordered == null ? new Sort(whole(plan), wanted.order()) : ordered;
    }

    /** The plan with the same outputs, or null if an order is wanted and is better had from a sort. */
    @Nullable
    Plan deliver(Plan plan, Wanted wanted) {
        Optional<KeyedScan> keyed = plan instanceof Project ? Optional.empty() : KeyedScan.of(plan);
        if (keyed.isPresent()) {
            Plan read = IndexChoice.read(keyed.get(), estimator.rows(plan), wanted, estimator);
            return read == null ? null : Plans.restricted(read, plan.outputs());
        }
        return switch (plan) {
            case Project project -> wanted.through(project, ofInput -> deliver(project.input(), ofInput));
            case Filter filter ->
                over(filter, wanted.beneath(estimator.rows(filter) / estimator.rows(filter.input()), 0));
            case Join join -> joins.deliver(join, wanted);
            case Plan _ when !wanted.order().isEmpty() -> null;
            case Sort sort -> sorted(sort.input(), wanted.inOrder(sort.keys()));
            case Limit limit
            when limit.partition().isEmpty() ->
                over(limit, new Wanted(List.of(), Math.max(1, (double) limit.offset() + (double) limit.count()), 0));
            case Aggregate aggregate -> extremes(aggregate).orElseGet(() -> Plans.mapInputs(aggregate, this::whole));
            default -> Plans.mapInputs(plan, this::whole);
        };
    }

    private @Nullable Plan over(Plan.Unary node, Wanted ofInput) {
        Plan input = deliver(node.input(), ofInput);
        return input == null ? null : Plans.mapInputs(node, _ -> input);
    }

    /** MIN and MAX of all the rows, each from the one row at an end of an index. */
    private Optional<Plan> extremes(Aggregate aggregate) {
        if (!aggregate.keys().isEmpty() || KeyedScan.of(aggregate.input()).isEmpty()) {
            return Optional.empty();
        }
        Plan all = null;
        for (AggregateCall call : aggregate.calls()) {
            Plan one = extreme(call, aggregate.input());
            if (one == null) {
                return Optional.empty();
            }
            all = all == null ? one : new Join(JoinKind.INNER, all, one, Expression.Literal.TRUE);
        }
        return Optional.ofNullable(all);
    }

    private @Nullable Plan extreme(AggregateCall call, Plan input) {
        boolean greatest = call.function().name().equals("MAX");
        // One NaN makes the MAX of floats NaN, and it sorts first.
        if (!(greatest || call.function().name().equals("MIN"))
                || call.filter() != null
                || ScalarType.isFloat(call.output().type())) {
            return null;
        }
        Plan copy = Renaming.copy(input, columns);
        Column value =
                copy.outputs().get(input.outputs().indexOf(call.arguments().getFirst()));
        Plan present = new Filter(copy, new Expression.Not(new Expression.IsNull(value)));
        Plan ordered = deliver(present, new Wanted(List.of(new SortKey(value, greatest, !greatest)), 1, 0));
        return ordered == null
                ? null
                : new Aggregate(
                        new Limit(ordered, 0, 1),
                        List.of(),
                        List.of(new AggregateCall(call.output(), call.function(), List.of(value))));
    }
}
