package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Several grouping sets, computed as one aggregation. Each row is repeated for each set, with NULL for the keys that
 * the set leaves out, and with the set's number as one more key.
 */
final class GroupingSets {
    private final ColumnFactory columns;
    private final Column number;

    /** Each key, and the value that it has in the sets that hold it. */
    private final SequencedMap<Column, Column> values = new LinkedHashMap<>();

    private final Map<Column, Column> keysByValue = new HashMap<>();
    private final List<Set<Column>> sets = new ArrayList<>();

    GroupingSets(ColumnFactory columns) {
        this.columns = columns;
        this.number = columns.create("grouping_set", INT64);
    }

    /** The key that stands for a value of the rows. */
    Column keyFor(Column value) {
        Column key = keysByValue.computeIfAbsent(value, columns::copyOf);
        values.put(key, value);
        return key;
    }

    void add(Set<Column> set) {
        sets.add(set);
    }

    /** The expression over the rows as they are before any key is blanked. */
    Expression overRows(Expression expression) {
        return Expressions.substitute(expression, values);
    }

    /** What GROUPING gives for a key. */
    Expression isLeftOut(Column key) {
        List<Expression> numbers = numbersOf(set -> !set.contains(key));
        return numbers.isEmpty() ? Literal.of(0) : Case.of(new InList(number, numbers), Literal.of(1), Literal.of(0));
    }

    Plan over(Plan rows, Aggregation aggregation) {
        List<Expression> totals = numbersOf(Set::isEmpty);
        Column found = totals.isEmpty() ? number : columns.copyOf(number);
        List<Column> keys = Lists.concat(values.keySet(), List.of(found));
        Plan.Aggregate groups = aggregation.over(rows, input -> expand(input, keys), keys);
        return totals.isEmpty() ? groups : withTotals(groups, found, totals);
    }

    private Plan expand(Plan input, List<Column> keys) {
        List<List<Expression>> variants = new ArrayList<>();
        for (Set<Column> set : sets) {
            List<Expression> variant = new ArrayList<>(input.outputs());
            values.forEach((key, value) -> variant.add(set.contains(key) ? value : Literal.nullOf(key.type())));
            variant.add(Literal.of(variants.size()));
            variants.add(variant);
        }
        return new Plan.Expand(input, Lists.concat(input.outputs(), keys), variants);
    }

    /** A set with no keys has its row even if the input has none, so the groups are joined to those sets' numbers. */
    private Plan withTotals(Plan.Aggregate groups, Column found, List<Expression> totals) {
        Column wanted = columns.copyOf(number);
        List<Assignment> outputs = Lists.map(values.keySet(), Assignment::identity);
        outputs.add(new Assignment(number, new Coalesce(List.of(found, wanted))));
        List<AggregateCall> calls = new ArrayList<>();
        for (AggregateCall call : groups.calls()) {
            calls.add(call.withOutput(columns.copyOf(call.output())));
            outputs.add(new Assignment(
                    call.output(), new Coalesce(List.of(calls.getLast().output(), call.resultOfNoRows()))));
        }
        Plan joined = new Plan.Join(
                JoinKind.FULL,
                new Plan.Aggregate(groups.input(), groups.keys(), calls),
                new Plan.Rows(List.of(wanted), Lists.map(totals, total -> List.of((Literal) total))),
                new Expression.Compare(Relation.EQUAL, found, wanted));
        return new Plan.Project(joined, outputs);
    }

    private List<Expression> numbersOf(java.util.function.Predicate<Set<Column>> test) {
        return IntStream.range(0, sets.size())
                .filter(i -> test.test(sets.get(i)))
                .<Expression>mapToObj(Literal::of)
                .toList();
    }
}
