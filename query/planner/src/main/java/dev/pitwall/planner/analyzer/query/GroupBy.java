package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the keys of a GROUP BY clause. */
final class GroupBy {
    private final ColumnFactory columns;
    private final Projection projection;
    private final Grouping grouping;
    private final Set<Column> keys = new LinkedHashSet<>();
    private @Nullable GroupingSets sets;

    GroupBy(ColumnFactory columns, Plan rows) {
        this.columns = columns;
        this.projection = new Projection(columns, rows);
        this.grouping = new Grouping(rows);
    }

    void analyze(Select.GroupBy syntax, SelectList list, ExpressionAnalyzer analyzer) {
        MetHints.GROUP_BY.beside(List.of(), syntax.hints());
        if (syntax.all()) {
            inferKeys(list.items());
        }
        if (!syntax.sets().isEmpty()) {
            sets = new GroupingSets(columns);
            grouping.putColumnsFirst();
        }
        List<Column> written = new ArrayList<>();
        for (Expr key : syntax.keys()) {
            Optional<SelectItem> item =
                    key instanceof Expr.Path(Name name) && name.parts().size() == 1
                            ? list.named(name.first())
                            : Ordinals.find(key, list.items(), "GROUP BY");
            if (item.isEmpty()) {
                written.add(addKey("key", analyzer.analyze(key).expression(), key.span()));
            } else if (item.get().aggregates() || item.get().windows()) {
                throw SqlException.invalid("GROUP BY refers to a column that holds "
                                + (item.get().windows() ? "a window" : "an aggregate") + " function")
                        .at(key.span());
            } else {
                written.add(addItem(item.get(), key.span()));
            }
        }
        for (List<Integer> set : syntax.sets()) {
            requireNonNull(sets).add(Set.copyOf(Lists.map(set, written::get)));
        }
    }

    Grouping grouping() {
        return grouping;
    }

    Plan over(Plan rows, Aggregation aggregation) {
        Plan groups = sets == null
                ? aggregation.over(projection.over(rows), List.copyOf(keys))
                : sets.over(projection.over(rows), aggregation);
        List<Assignment> groupings = Lists.map(
                aggregation.groupings().entrySet(), call -> new Assignment(call.getKey(), isLeftOut(call.getValue())));
        return groupings.isEmpty() ? groups : Plan.Project.adding(groups, groupings);
    }

    /** An expression that may read the keys, as it is for a row that is not yet grouped. */
    Expression overRows(Expression expression) {
        return sets == null ? expression : sets.overRows(expression);
    }

    private Expression isLeftOut(Operand argument) {
        if (!(grouping.keyFor(argument.expression()) instanceof Column key && keys.contains(key))) {
            throw SqlException.invalid("The argument of GROUPING must be a key of GROUP BY")
                    .at(argument.span());
        }
        return sets == null ? Expression.Literal.of(0) : sets.isLeftOut(key);
    }

    /** GROUP BY ALL takes each item that cannot be computed from the keys so far, the shortest paths first. */
    private void inferKeys(List<SelectItem> items) {
        List<SelectItem> candidates = Lists.filter(items, item -> !item.aggregates() && !item.windows());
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

    private Column addItem(SelectItem item, Span span) {
        if (item.value() instanceof Column column && keys.contains(column)) {
            return column;
        }
        Column key = addKey(item.output().name(), item.value(), span);
        item.computedAs(key);
        if (sets != null) {
            item.mayBeBlanked();
        }
        return key;
    }

    private Column addKey(String name, Expression value, Span span) {
        Capability.GROUPING.require(value.type(), "GROUP BY", span);
        Column computed = projection.add(name, value);
        Column key = sets == null ? computed : sets.keyFor(computed);
        grouping.add(computed, key);
        keys.add(key);
        grouping.add(value, key);
        return key;
    }
}
