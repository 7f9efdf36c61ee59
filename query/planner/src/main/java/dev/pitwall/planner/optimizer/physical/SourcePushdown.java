package dev.pitwall.planner.optimizer.physical;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Values;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Offers a filter's conjuncts to the table, and keeps those that it does not take over exactly. */
final class SourcePushdown {
    private final Map<Column, Integer> ordinals;

    private SourcePushdown(Scan scan) {
        ordinals = Lists.zip(scan.outputs(), scan.ordinals());
    }

    static Plan apply(Scan scan, Expression condition) {
        SourcePushdown translator = new SourcePushdown(scan);
        List<Predicate> pushed = new ArrayList<>(scan.pushed());
        List<Expression> kept = new ArrayList<>();
        for (Expression conjunct : Expressions.conjuncts(condition)) {
            Optional<Predicate> predicate = translator.translate(conjunct);
            Pushdown answer = predicate.map(scan.table()::pushdown).orElse(Pushdown.UNSUPPORTED);
            if (answer != Pushdown.UNSUPPORTED) {
                pushed.add(predicate.orElseThrow());
            }
            if (answer != Pushdown.EXACT) {
                kept.add(conjunct);
            }
        }
        return Plans.filtered(
                new Scan(scan.table(), scan.outputs(), scan.ordinals(), pushed, scan.joinFilters()), kept);
    }

    /** The predicate that is TRUE for exactly the same rows, if there is one. */
    private Optional<Predicate> translate(Expression condition) {
        return switch (condition) {
            case Compare(Relation relation, Column column, Expression.Constant constant) ->
                valueOf(constant)
                        // Every value differs from a NaN, which no predicate can say.
                        .filter(value -> !(value instanceof Predicate.Late
                                && relation == Relation.NOT_EQUAL
                                && ScalarType.isFloat(column.type())))
                        .map(value -> new Predicate.Compare(ordinalOf(column), relation, value));
            case Expression.Call call
            when Expressions.isInArray(call)
                    && call.arguments().getFirst() instanceof Column column
                    && column.type() instanceof ScalarType
                    && call.arguments().getLast() instanceof Expression.Late array ->
                Optional.of(new Predicate.In(ordinalOf(column), List.of(new Predicate.Late(array.slot(), true))));
            case InList(Column column, var candidates) ->
                all(candidates, SourcePushdown::valueOf).map(values -> new Predicate.In(ordinalOf(column), values));
            case Column flag -> translate(new Compare(Relation.EQUAL, flag, Literal.TRUE));
            case Not(Column flag) -> translate(new Compare(Relation.EQUAL, flag, Literal.FALSE));
            case IsNull(Column column) -> Optional.of(new Predicate.IsNull(ordinalOf(column)));
            case Not(IsNull(Column column)) -> Optional.of(new Predicate.IsNotNull(ordinalOf(column)));
            case And(var operands) -> all(operands, this::translate).map(Predicate.And::new);
            case Or(var operands) -> all(operands, this::translate).map(Predicate.Or::new);
            default -> Optional.empty();
        };
    }

    private static Optional<Object> valueOf(Expression operand) {
        if (operand instanceof Expression.Late(ScalarType _, int slot)) {
            return Optional.of(new Predicate.Late(slot, false));
        }
        return operand instanceof Literal literal
                        && literal.type() instanceof ScalarType
                        && !Values.isNaN(literal.value())
                ? Optional.ofNullable(literal.value())
                : Optional.empty();
    }

    private static <T> Optional<List<T>> all(List<Expression> operands, Function<Expression, Optional<T>> translation) {
        List<T> translated =
                operands.stream().map(translation).flatMap(Optional::stream).toList();
        return translated.size() == operands.size() ? Optional.of(translated) : Optional.empty();
    }

    private int ordinalOf(Column column) {
        return requireNonNull(ordinals.get(column));
    }
}
