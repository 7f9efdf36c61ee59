package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Relation;
import dev.pitwall.engine.change.RowSource.Found;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.ExpressionPrinter;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.tables.write.RowWriter;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one row of an UPDATE or DELETE whose WHERE clause gives the whole primary key. */
record KeyedRows(List<Expression.Constant> key, KeyLookup lookup) implements RowSource {
    /** For each of the table's key columns, the constant that the clause equates it with. Empty if one has none. */
    static Optional<List<Expression.Constant>> keyOf(AnalyzedChange change) {
        List<Plan> chain = RowQueries.chain(change.query().root());
        if (change.effects().getFirst().kind() == Kind.INSERT
                || !(chain.getFirst() instanceof Plan.Scan scan)
                || !(chain.get(1) instanceof Plan.Filter filter)) {
            return Optional.empty();
        }
        Map<Expression, Expression.Constant> equal = new HashMap<>();
        for (Expression conjunct : Expressions.conjuncts(filter.condition())) {
            if (conjunct instanceof Expression.Compare(Relation relation, Expression left, Expression right)
                    && relation == Relation.EQUAL) {
                if (right instanceof Expression.Constant constant) {
                    equal.put(left, constant);
                } else if (left instanceof Expression.Constant constant) {
                    equal.put(right, constant);
                }
            }
        }
        List<Column> columns = Lists.map(change.table().key(), scan.outputs()::get);
        return equal.keySet().containsAll(columns)
                ? Optional.of(Lists.map(columns, column -> requireNonNull(equal.get(column))))
                : Optional.empty();
    }

    @Override
    public List<Found> find(RowWriter writer, Run run) {
        @Nullable Object[] row = lookup.key().row(part -> key.get(part).valueIn(run.environment()));
        return lookup.find(Collections.<@Nullable Object[]>singletonList(row), writer, run);
    }

    @Override
    public List<String> describe(Function<Plan, String> measurements) {
        ExpressionPrinter printer = new ExpressionPrinter(Column::name);
        return List.of("One row by primary key (" + String.join(", ", Lists.map(key, printer::print)) + ")");
    }
}
