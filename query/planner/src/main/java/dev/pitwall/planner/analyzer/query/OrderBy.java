package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.expression.SortKeys;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.OrderItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** An analyzed ORDER BY clause: for each of its items, what to sort by. */
record OrderBy(List<OrderItem> items, List<Expression> values) {
    /** @param numbered the columns that numbers stand for */
    static OrderBy analyze(List<OrderItem> items, List<Column> numbered, ExpressionAnalyzer analyzer) {
        List<Expression> values = new ArrayList<>();
        for (OrderItem item : items) {
            Optional<Column> column = Ordinals.find(item.expression(), numbered, "ORDER BY");
            values.add(
                    column.isPresent()
                            ? column.get()
                            : analyzer.analyze(item.expression()).expression());
        }
        return new OrderBy(items, values);
    }

    /** Orders the result of a set operation or of a query in parentheses, where only its own columns have names. */
    static Rowset ofResult(QueryAnalyzer queries, Rowset rows, List<OrderItem> items, Scope outer) {
        if (items.isEmpty()) {
            return rows;
        }
        ExpressionAnalyzer analyzer =
                new ExpressionAnalyzer(queries, outer.with(rows.names(null)), "this ORDER BY clause");
        return analyze(items, rows.columns(), analyzer).sort(rows, queries.columns());
    }

    OrderBy map(BiFunction<Expression, Span, Expression> rewrite) {
        return new OrderBy(
                items,
                IntStream.range(0, items.size())
                        .mapToObj(i -> rewrite.apply(values.get(i), items.get(i).span()))
                        .toList());
    }

    Rowset sort(Rowset rows, ColumnFactory columns) {
        if (items.isEmpty()) {
            return rows;
        }
        Projection projection = new Projection(columns, rows.plan());
        List<SortKey> keys = SortKeys.withoutRepeats(IntStream.range(0, items.size())
                .mapToObj(i -> SortKeys.of(items.get(i), projection.add("order", values.get(i))))
                .toList());
        return new Rowset(new Plan.Sort(projection.over(rows.plan()), keys), rows.outputs(), rows.valueTable(), keys);
    }
}
