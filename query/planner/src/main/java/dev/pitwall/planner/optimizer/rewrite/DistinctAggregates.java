package dev.pitwall.planner.optimizer.rewrite;

import static java.util.Objects.requireNonNull;

import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns DISTINCT aggregates into two plain aggregations, which run in parallel like any other. The first groups by the
 * arguments too, and so removes their repeats. If the calls differ in their arguments, each row is first repeated once
 * for each set of them, with a flag to say which it stands for, and once for the calls without DISTINCT.
 */
public final class DistinctAggregates {
    /** What some calls take distinct values of. */
    private record Input(List<Column> arguments, @Nullable Column filter) {
        static Input of(AggregateCall call) {
            return new Input(call.arguments(), call.filter());
        }
    }

    private final ColumnFactory columns;

    public DistinctAggregates(ColumnFactory columns) {
        this.columns = columns;
    }

    public Plan apply(Plan original) {
        Plan plan = Plans.mapInputs(original, this::apply);
        if (!(plan instanceof Aggregate aggregate)
                || aggregate.calls().stream().noneMatch(AggregateCall::distinct)
                || aggregate.calls().stream().anyMatch(AggregateCall::isOrderedOrLimited)) {
            return plan;
        }
        List<Input> inputs = aggregate.calls().stream()
                .filter(AggregateCall::distinct)
                .map(Input::of)
                .distinct()
                .toList();
        if (inputs.size() == 1 && aggregate.calls().stream().allMatch(AggregateCall::distinct)) {
            List<Column> keys = List.copyOf(Plans.readColumns(aggregate));
            List<AggregateCall> calls =
                    Lists.map(aggregate.calls(), call -> plain(call.output(), call, Input.of(call)));
            return new Aggregate(new Aggregate(aggregate.input(), keys, List.of()), aggregate.keys(), calls);
        }
        return new Expansion(aggregate, inputs).plan();
    }

    private static AggregateCall plain(Column output, AggregateCall call, Input input) {
        return new AggregateCall(
                output, call.function(), input.arguments(), input.filter(), false, List.of(), AggregateCall.NO_LIMIT);
    }

    private final class Expansion {
        private final Aggregate aggregate;
        private final List<Column> outputs = new ArrayList<>();
        private final List<List<Expression>> variants = new ArrayList<>();
        private final Map<Input, Input> expanded = new HashMap<>();

        Expansion(Aggregate aggregate, List<Input> inputs) {
            this.aggregate = aggregate;
            boolean hasPlainCalls = !aggregate.calls().stream().allMatch(AggregateCall::distinct);
            for (int i = 0; i < inputs.size() + (hasPlainCalls ? 1 : 0); i++) {
                variants.add(new ArrayList<>(aggregate.keys()));
            }
            outputs.addAll(aggregate.keys());
            for (int i = 0; i < inputs.size(); i++) {
                expanded.put(inputs.get(i), onlyIn(i, inputs.get(i)));
            }
        }

        Plan plan() {
            List<Column> innerKeys = List.copyOf(outputs);
            List<AggregateCall> inner = new ArrayList<>();
            List<AggregateCall> outer = new ArrayList<>();
            List<Assignment> results = Lists.map(aggregate.keys(), Assignment::identity);
            Column isPlain = null;
            for (AggregateCall call : aggregate.calls()) {
                if (call.distinct()) {
                    outer.add(plain(call.output(), call, requireNonNull(expanded.get(Input.of(call)))));
                    results.add(Assignment.identity(call.output()));
                    continue;
                }
                if (isPlain == null) {
                    isPlain = onlyIn(variants.size() - 1, Literal.TRUE, Literal.FALSE);
                }
                Column partial = columns.copyOf(call.output());
                Column picked = columns.copyOf(call.output());
                inner.add(plain(partial, call, onlyIn(variants.size() - 1, Input.of(call))));
                AggregateFunction anyValue = FunctionLibrary.aggregate("ANY_VALUE", List.of(partial.type()));
                outer.add(new AggregateCall(
                        picked, anyValue, List.of(partial), isPlain, false, List.of(), AggregateCall.NO_LIMIT));
                results.add(RowBounds.orResultOfNoRows(call, picked));
            }
            List<Column> keys = isPlain == null ? innerKeys : Lists.concat(innerKeys, List.of(isPlain));
            Plan deduplicated = new Aggregate(new Expand(aggregate.input(), outputs, variants), keys, inner);
            return new Project(new Aggregate(deduplicated, aggregate.keys(), outer), results);
        }

        /** Copies of the arguments and the filter that have their values in one variant alone. */
        private Input onlyIn(int variant, Input input) {
            List<Column> arguments =
                    Lists.map(input.arguments(), each -> onlyIn(variant, each, Literal.nullOf(each.type())));
            return new Input(
                    arguments, onlyIn(variant, input.filter() == null ? Literal.TRUE : input.filter(), Literal.FALSE));
        }

        private Column onlyIn(int variant, Expression value, Expression otherwise) {
            for (int i = 0; i < variants.size(); i++) {
                variants.get(i).add(i == variant ? value : otherwise);
            }
            outputs.add(columns.create(value instanceof Column column ? column.name() : "counts", value.type()));
            return outputs.getLast();
        }
    }
}
