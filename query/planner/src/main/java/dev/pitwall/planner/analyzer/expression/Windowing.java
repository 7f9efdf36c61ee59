package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.analyzer.scope.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The calls of window functions in one SELECT. They are gathered before it is known whether the query aggregates, so
 * their expressions stay as written until {@link #over}. Equal calls are computed once.
 */
public final class Windowing {
    record Key(Expression value, boolean descending, boolean nullsFirst) {}

    /**
     * @param conditions what a row must satisfy to count
     * @param distinct whether, of the rows of a partition with equal arguments, only one counts
     */
    record Request(
            WindowCall.Callee callee,
            Type type,
            List<Expression> arguments,
            List<Expression> conditions,
            boolean distinct,
            List<Expression> partition,
            List<Key> order,
            Frame frame) {
        List<Expression> expressions() {
            return Stream.of(arguments, conditions, partition, Lists.map(order, Key::value))
                    .flatMap(List::stream)
                    .toList();
        }
    }

    private record Entry(Request request, Span span) {}

    private record Layout(List<Column> partition, List<SortKey> order) {}

    private final ColumnFactory columns;
    private final SequencedMap<Column, Entry> entries = new LinkedHashMap<>();
    private final Map<Request, Column> known = new HashMap<>();

    public Windowing(ColumnFactory columns) {
        this.columns = columns;
    }

    /** For calls that are evaluated at a later step. One that equals a call so far is that call. */
    public Windowing later() {
        Windowing later = new Windowing(columns);
        later.known.putAll(known);
        return later;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Whether the expression holds one of the calls. */
    public boolean isUsedBy(Expression expression) {
        return !isEmpty() && !Collections.disjoint(entries.keySet(), Expressions.columnsOf(expression));
    }

    /** @param rewrite gives an expression as it is evaluated over {@code input} */
    public Plan over(Plan input, BiFunction<Expression, Span, Expression> rewrite) {
        Projection inputs = new Projection(columns, input);
        Projection filters = new Projection(columns, Plan.Rows.ONE);
        Map<Layout, List<WindowCall>> numberings = new LinkedHashMap<>();
        Map<Layout, List<WindowCall>> calls = new LinkedHashMap<>();
        entries.forEach((output, entry) -> {
            Request request = entry.request();
            Function<Expression, Column> column = value -> inputs.add("input", rewrite.apply(value, entry.span()));
            List<Column> partition = Lists.map(request.partition(), column);
            List<Column> arguments = Lists.map(request.arguments(), column);
            List<Column> tested = Lists.map(request.conditions(), column);
            List<Expression> conditions = new ArrayList<>(tested);
            if (request.distinct()) {
                Column number = columns.create("occurrence", INT64);
                add(
                        numberings,
                        Lists.concat(partition, Lists.concat(arguments, tested)),
                        List.of(),
                        WindowCall.rowNumber(number));
                conditions.add(new Compare(Relation.EQUAL, number, Literal.of(1)));
            }
            Column filter = conditions.isEmpty() ? null : filters.add("counts", Expressions.and(conditions));
            List<SortKey> order = Lists.map(
                    request.order(), key -> new SortKey(column.apply(key.value()), key.descending(), key.nullsFirst()));
            add(calls, partition, order, new WindowCall(output, request.callee(), arguments, filter, request.frame()));
        });
        return stack(filters.over(stack(inputs.over(input), numberings)), calls);
    }

    Column add(Request request, Span span) {
        Column output = known.get(request);
        if (output == null) {
            output = columns.create(Names.key(request.callee().name()), request.type());
            entries.put(output, new Entry(request, span));
            if (request.expressions().stream().allMatch(ExpressionMap::isRepeatable)) {
                known.put(request, output);
            }
        }
        return output;
    }

    private static void add(
            Map<Layout, List<WindowCall>> calls, List<Column> partition, List<SortKey> order, WindowCall call) {
        Layout layout = new Layout(List.copyOf(new LinkedHashSet<>(partition)), SortKeys.withoutRepeats(order));
        calls.computeIfAbsent(layout, _ -> new ArrayList<>()).add(call);
    }

    /** The longest orders come first, since a window whose order is the start of the last one's needs no sort. */
    private static Plan stack(Plan input, Map<Layout, List<WindowCall>> calls) {
        List<Layout> layouts = new ArrayList<>(calls.keySet());
        layouts.sort(Comparator.comparingInt(
                layout -> -layout.partition().size() - layout.order().size()));
        Plan plan = input;
        for (Layout layout : layouts) {
            plan = new Plan.Window(plan, layout.partition(), layout.order(), requireNonNull(calls.get(layout)));
        }
        return plan;
    }
}
