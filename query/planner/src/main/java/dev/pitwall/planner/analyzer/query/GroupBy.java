package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the keys of a GROUP BY clause. */
final class GroupBy {
    private final Projection projection;
    private final Grouping grouping;
    private final Set<Column> keys = new LinkedHashSet<>();

    GroupBy(ColumnFactory columns, Plan rows) {
        this.projection = new Projection(columns, rows);
        this.grouping = new Grouping(rows);
    }

    void analyze(Select.GroupBy syntax, SelectList list, ExpressionAnalyzer analyzer) {
        Hints.refuse(syntax.hints(), "GROUP BY");
        if (syntax.all()) {
            inferKeys(list.items());
        }
        for (Expr key : syntax.keys()) {
            Optional<SelectItem> item =
                    key instanceof Expr.Path(Name name) && name.parts().size() == 1
                            ? list.named(name.first())
                            : Ordinals.find(key, list.items(), "GROUP BY");
            if (item.isEmpty()) {
                addKey("key", analyzer.analyze(key).expression(), key.span());
            } else if (item.get().aggregates()) {
                throw SqlException.invalid("GROUP BY refers to a column that holds an aggregate function")
                        .at(key.span());
            } else {
                addItem(item.get(), key.span());
            }
        }
    }

    Grouping grouping() {
        return grouping;
    }

    Plan over(Plan rows, Aggregation aggregation) {
        return aggregation.over(projection.over(rows), List.copyOf(keys));
    }

    /** GROUP BY ALL takes each item that cannot be computed from the keys so far, the shortest paths first. */
    private void inferKeys(List<SelectItem> items) {
        List<SelectItem> candidates = Lists.filter(items, item -> !item.aggregates());
        candidates.sort(Comparator.comparingInt(item -> pathLength(item.value())));
        for (SelectItem item : candidates) {
            if (grouping.lostColumnOf(grouping.rewrite(item.value())).isPresent()) {
                if (Expressions.isVolatile(item.value())) {
                    throw SqlException.invalid("GROUP BY ALL cannot group by a function such as RAND")
                            .at(item.span());
                }
                addItem(item, item.span());
            }
        }
    }

    private static int pathLength(Expression expression) {
        if (!Analysis.isTrivial(expression)) {
            return Integer.MAX_VALUE;
        }
        return expression instanceof GetField field ? 1 + pathLength(field.struct()) : 0;
    }

    private void addItem(SelectItem item, Span span) {
        if (!(item.value() instanceof Column column && keys.contains(column))) {
            item.computedAs(addKey(item.output().name(), item.value(), span));
        }
    }

    private Column addKey(String name, Expression value, Span span) {
        Capability.GROUPING.require(value.type(), "GROUP BY", span);
        Column key = projection.add(name, value);
        keys.add(key);
        grouping.add(value, key);
        return key;
    }
}
