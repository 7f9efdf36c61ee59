package dev.pitwall.planner.optimizer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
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
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.source.Predicate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Puts conditions on the columns of a scan in the form that a source takes. */
public final class Predicates {
    private final Map<Column, Integer> ordinals;

    public Predicates(Scan scan) {
        ordinals = Lists.zip(scan.outputs(), scan.ordinals());
    }

    /** A predicate that is TRUE for the same rows, and perhaps for others. A LIKE has one if it starts with no wildcard. */
    public Optional<Predicate> impliedBy(Expression condition) {
        if (!(condition instanceof Expression.Call call
                && call.function().name().equals("$LIKE"))) {
            return translate(condition);
        }
        boolean startsOpen = call.arguments().getLast() instanceof Literal(Type _, ByteSpan pattern)
                && pattern.length() > 0
                && (pattern.data()[pattern.start()] == '%' || pattern.data()[pattern.start()] == '_');
        return startsOpen ? Optional.empty() : startOf(call, true);
    }

    /** The predicate that is TRUE for exactly the same rows, if there is one. */
    public Optional<Predicate> translate(Expression condition) {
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
            case Expression.Call call when call.function().name().equals("STARTS_WITH") -> startOf(call, false);
            case InList(Column column, var candidates) ->
                all(candidates, Predicates::valueOf).map(values -> new Predicate.In(ordinalOf(column), values));
            case Column flag -> translate(new Compare(Relation.EQUAL, flag, Literal.TRUE));
            case Not(Column flag) -> translate(new Compare(Relation.EQUAL, flag, Literal.FALSE));
            case IsNull(Column column) -> Optional.of(new Predicate.IsNull(ordinalOf(column)));
            case Not(IsNull(Column column)) -> Optional.of(new Predicate.IsNotNull(ordinalOf(column)));
            case And(var operands) -> all(operands, this::translate).map(Predicate.And::new);
            case Or(var operands) -> all(operands, this::translate).map(Predicate.Or::new);
            default -> Optional.empty();
        };
    }

    private Optional<Predicate> startOf(Expression.Call call, boolean isPattern) {
        return call.arguments().getFirst() instanceof Column column
                ? valueOf(call.arguments().getLast())
                        .map(prefix -> new Predicate.StartsWith(ordinalOf(column), prefix, isPattern))
                : Optional.empty();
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

    public int ordinalOf(Column column) {
        return requireNonNull(ordinals.get(column));
    }
}
