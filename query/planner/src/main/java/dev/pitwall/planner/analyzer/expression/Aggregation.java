package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.scope.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;

/** The aggregate calls of one SELECT, and the expressions that they read. Equal calls are computed once. */
public final class Aggregation {
    private final ColumnFactory columns;
    private final Projection inputs;
    private final Projection filters;
    private final SequencedMap<Request, AggregateCall> calls = new LinkedHashMap<>();
    private final Set<Column> results = new HashSet<>();

    /** @param skipsNulls whether rows whose first argument is NULL are dropped before any other modifier applies */
    record Request(
            AggregateFunction function,
            List<Column> arguments,
            boolean skipsNulls,
            boolean distinct,
            List<SortKey> order,
            long limit) {}

    public Aggregation(ColumnFactory columns, Plan input) {
        this.columns = columns;
        this.inputs = new Projection(columns, input);
        this.filters = new Projection(columns, Plan.Rows.ONE);
    }

    public boolean isEmpty() {
        return calls.isEmpty();
    }

    /** Whether the expression holds one of the calls. */
    public boolean isUsedBy(Expression expression) {
        return Expressions.contains(expression, part -> part instanceof Column column && results.contains(column));
    }

    public Plan over(Plan input, List<Column> keys) {
        return new Plan.Aggregate(filters.over(inputs.over(input)), keys, List.copyOf(calls.values()));
    }

    Projection inputs() {
        return inputs;
    }

    Column add(Request request) {
        return calls.computeIfAbsent(request, this::newCall).output();
    }

    private AggregateCall newCall(Request request) {
        AggregateFunction function = request.function();
        Column result = columns.create(Names.key(function.name()), function.resultType());
        results.add(result);
        Column filter = request.skipsNulls()
                ? filters.add("present", new Not(new IsNull(request.arguments().getFirst())))
                : null;
        return new AggregateCall(
                result, function, request.arguments(), filter, request.distinct(), request.order(), request.limit());
    }
}
