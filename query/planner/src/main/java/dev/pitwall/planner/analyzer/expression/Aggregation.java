package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.typing.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The aggregate calls of one SELECT, and the expressions that they read. Equal calls are computed once. */
public final class Aggregation {
    private final ColumnFactory columns;

    private final Projection inputs;
    private final Projection filters;
    private final SequencedMap<Request, AggregateCall> calls = new LinkedHashMap<>();
    private final List<WindowCall> extremes = new ArrayList<>();
    private final SequencedMap<Column, Operand> groupings = new LinkedHashMap<>();
    private final Map<Expression, Column> knownGroupings = new HashMap<>();
    private final Set<Column> results = new HashSet<>();

    /** What is computed before {@link #inputs}. Each stage reads those before it. */
    private final List<Projection> stages = new ArrayList<>();

    private final Map<Column, Integer> stagesByColumn = new HashMap<>();

    /** HAVING MAX or HAVING MIN: only the rows count whose value equals the function's result for their group. */
    record Extreme(AggregateFunction function, Column value) {}

    /**
     * A call, whose modifiers apply in the order in which they stand here.
     *
     * @param skipsNulls whether rows whose first argument is NULL are dropped
     */
    record Request(
            AggregateFunction function,
            List<Column> arguments,
            @Nullable Column where,
            @Nullable Extreme having,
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
        return results.isEmpty();
    }

    /** Whether the expression holds one of the calls. */
    public boolean isUsedBy(Expression expression) {
        return Expressions.contains(expression, part -> part instanceof Column column && results.contains(column));
    }

    /** The calls of GROUPING: the column that each needs, and its argument. GROUP BY computes them. */
    public SequencedMap<Column, Operand> groupings() {
        return groupings;
    }

    public Plan.Aggregate over(Plan input, List<Column> keys) {
        return over(input, UnaryOperator.identity(), keys);
    }

    /** @param expansion what is done to the rows once the calls' arguments are computed, and before they are grouped */
    public Plan.Aggregate over(Plan input, UnaryOperator<Plan> expansion, List<Column> keys) {
        Plan staged = input;
        for (Projection stage : stages) {
            staged = stage.over(staged);
        }
        Plan rows = expansion.apply(inputs.over(staged));
        if (!extremes.isEmpty()) {
            rows = new Plan.Window(rows, keys, List.of(), extremes);
        }
        return new Plan.Aggregate(filters.over(rows), keys, List.copyOf(calls.values()));
    }

    /** What the arguments of calls may read any number of times, while the value is computed once for each row. */
    public Expression computeFirst(String name, Expression value) {
        if (Analysis.isTrivial(value)) {
            return value;
        }
        int stage = Expressions.columnsOf(value).stream()
                .mapToInt(column -> stagesByColumn.getOrDefault(column, -1) + 1)
                .max()
                .orElse(0);
        if (stage == stages.size()) {
            stages.add(new Projection(columns, Plan.Rows.ONE));
        }
        Column column = stages.get(stage).add(name, value);
        stagesByColumn.put(column, stage);
        return column;
    }

    Projection inputs() {
        return inputs;
    }

    Column add(Request request) {
        return calls.computeIfAbsent(request, this::newCall).output();
    }

    Column addGrouping(Operand key) {
        return knownGroupings.computeIfAbsent(key.expression(), _ -> {
            Column result = columns.create("grouping", INT64);
            results.add(result);
            groupings.put(result, key);
            return result;
        });
    }

    private AggregateCall newCall(Request request) {
        AggregateFunction function = request.function();
        Column result = columns.create(Names.key(function.name()), function.resultType());
        results.add(result);
        return new AggregateCall(
                result,
                function,
                request.arguments(),
                filter(request),
                request.distinct(),
                request.order(),
                request.limit());
    }

    private @Nullable Column filter(Request request) {
        List<Expression> conditions = new ArrayList<>();
        if (request.where() != null) {
            conditions.add(request.where());
        }
        Extreme having = request.having();
        if (having != null) {
            Column extreme = columns.create("extreme", having.value().type());
            extremes.add(new WindowCall(
                    extreme,
                    new WindowCall.Aggregate(having.function()),
                    List.of(having.value()),
                    request.where(),
                    Frame.WHOLE));
            conditions.add(new Expression.Compare(Relation.EQUAL, having.value(), extreme));
        }
        if (request.skipsNulls()) {
            conditions.add(new Not(new IsNull(request.arguments().getFirst())));
        }
        return conditions.isEmpty() ? null : filters.add("counts", Expressions.and(conditions));
    }
}
