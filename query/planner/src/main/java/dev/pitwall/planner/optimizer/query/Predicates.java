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
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Predicate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Puts conditions on the columns of a scan in the form that a source takes. */
public final class Predicates {
    private final Map<Column, Integer> ordinals;

    /** Whether the table has keys. Any other gains too little from a long list to be given one. */
    private final boolean keyed;

    public Predicates(Scan scan) {
        ordinals = Lists.zip(scan.outputs(), scan.ordinals());
        keyed = scan.table() instanceof KeyedTable;
    }

    /** A predicate that is TRUE for the same rows, and perhaps for others. */
    public Optional<Predicate> impliedBy(Expression condition) {
        return switch (condition) {
            case Expression.Call call
            when call.function().name().equals("$LIKE") ->
                startsOpen(call.arguments().getLast()) ? Optional.empty() : startOf(call, true);
            case Expression.NotDistinct(Column column, Expression.Constant constant)
            when Conditions.equalMeansSame(column.type()) -> {
                Predicate isNull = new Predicate.IsNull(ordinalOf(column));
                yield Optional.of(valueOf(constant)
                        .<Predicate>map(value -> new Predicate.Or(
                                List.of(new Predicate.Compare(ordinalOf(column), Relation.EQUAL, value), isNull)))
                        .orElse(isNull));
            }
            default -> translate(condition);
        };
    }

    private static boolean startsOpen(Expression pattern) {
        return pattern instanceof Literal(Type _, ByteSpan text)
                && text.length() > 0
                && (text.data()[text.start()] == '%' || text.data()[text.start()] == '_');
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
            when Expressions.isInArray(call) ->
                elementsOf(call.arguments().getLast())
                        .flatMap(array -> in(call.arguments().getFirst(), List.of(array)));
            case Expression.Call call when call.function().name().equals("STARTS_WITH") -> startOf(call, false);
            case InList(var subject, var candidates) ->
                all(Lists.filter(candidates, Predicates::canMatch), Predicates::candidateOf)
                        .filter(values -> !values.isEmpty())
                        .flatMap(values -> in(subject, values));
            case Column flag -> translate(new Compare(Relation.EQUAL, flag, Literal.TRUE));
            case Not(Column flag) -> translate(new Compare(Relation.EQUAL, flag, Literal.FALSE));
            case IsNull(Column column) -> Optional.of(new Predicate.IsNull(ordinalOf(column)));
            case Not(IsNull(Column column)) -> Optional.of(new Predicate.IsNotNull(ordinalOf(column)));
            case And(var operands) -> all(operands, this::translate).map(Predicate.And::new);
            case Or(var operands) -> all(operands, this::translate).map(Predicate.Or::new);
            default -> Optional.empty();
        };
    }

    private Optional<Predicate> in(Expression subject, List<Object> values) {
        if (subject instanceof Expression.MakeStruct tuple && keyed) {
            return all(tuple.fields(), this::scalarColumn).map(columns -> new Predicate.InRows(columns, values));
        }
        return scalarColumn(subject).map(column -> new Predicate.In(column, values));
    }

    private Optional<Integer> scalarColumn(Expression operand) {
        return operand instanceof Column column && column.type() instanceof ScalarType
                ? Optional.of(ordinalOf(column))
                : Optional.empty();
    }

    private Optional<Object> elementsOf(Expression array) {
        if (array instanceof Expression.Late late) {
            return Optional.of(new Predicate.Late(late.slot(), true));
        }
        return keyed && array instanceof Literal literal ? Optional.ofNullable(literal.value()) : Optional.empty();
    }

    private static boolean canMatch(Expression candidate) {
        return !(candidate instanceof Literal literal && (literal.value() == null || Values.isNaN(literal.value())));
    }

    private static Optional<Object> candidateOf(Expression candidate) {
        return switch (candidate) {
            case Expression.Late late -> Optional.of(new Predicate.Late(late.slot(), false));
            case Literal literal -> Optional.ofNullable(literal.value());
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
