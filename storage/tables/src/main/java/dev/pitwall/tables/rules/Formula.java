package dev.pitwall.tables.rules;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.planner.analyzer.RowExpression;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An expression of one row, which finds its columns by place. */
final class Formula {
    private final Expression expression;
    private final Map<Column, Integer> places = new HashMap<>();

    Formula(RowExpression analyzed) {
        expression = analyzed.expression();
        for (int place : analyzed.inputs()) {
            places.put(analyzed.columns().get(place), place);
        }
    }

    /** The places that it names itself. */
    Collection<Integer> inputs() {
        return places.values();
    }

    @Nullable
    Object evaluate(Interpreter interpreter, @Nullable Object[] row) {
        return interpreter.evaluate(expression, column -> row[requireNonNull(places.get(column))]);
    }
}
