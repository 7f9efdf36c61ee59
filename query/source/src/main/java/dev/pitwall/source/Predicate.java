package dev.pitwall.source;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A filter simple enough to hand to a source, with GoogleSQL's meaning: a row passes if it is TRUE. Columns are places
 * in {@link Table#columns}. Values have the column's type, and are neither NULL nor NaN. While a query
 * is planned, a value may be a {@link Late}, or in a list, an array that stands for its elements. A scan is given neither.
 */
public sealed interface Predicate {
    record Compare(int column, Relation relation, Object value) implements Predicate {}

    record In(int column, List<Object> values) implements Predicate {}

    /**
     * Of a STRING or BYTES.
     *
     * @param isPattern whether the prefix is that of LIKE, and counts up to its first special character. A scan is given none
     */
    record StartsWith(int column, Object prefix, boolean isPattern) implements Predicate {}

    /**
     * The columns together equal one of some structs. Only a {@link KeyedTable} is offered it, and a scan is given an
     * {@link Or} in its place.
     */
    record InRows(List<Integer> columns, List<Object> rows) implements Predicate {}

    record IsNull(int column) implements Predicate {}

    record IsNotNull(int column) implements Predicate {}

    record And(List<Predicate> operands) implements Predicate {}

    record Or(List<Predicate> operands) implements Predicate {}

    /**
     * Stands for a value that each execution gives anew. It is never compared by {@code !=} with a float.
     *
     * @param array whether it stands, among the values of an {@link In}, for all the elements of an array
     */
    record Late(int slot, boolean array) {}

    /** The column that it reads, unless it reads several. */
    default OptionalInt onlyColumn() {
        return switch (this) {
            case Compare compare -> OptionalInt.of(compare.column());
            case In in -> OptionalInt.of(in.column());
            case StartsWith starts -> OptionalInt.of(starts.column());
            case InRows _ -> OptionalInt.empty();
            case IsNull(int column) -> OptionalInt.of(column);
            case IsNotNull(int column) -> OptionalInt.of(column);
            case And(List<Predicate> operands) -> onlyColumn(operands);
            case Or(List<Predicate> operands) -> onlyColumn(operands);
        };
    }

    default boolean reads(int column) {
        return switch (this) {
            case And(List<Predicate> operands) -> operands.stream().anyMatch(operand -> operand.reads(column));
            case Or(List<Predicate> operands) -> operands.stream().anyMatch(operand -> operand.reads(column));
            default -> onlyColumn().equals(OptionalInt.of(column));
        };
    }

    private static OptionalInt onlyColumn(List<Predicate> operands) {
        OptionalInt first = operands.getFirst().onlyColumn();
        for (Predicate operand : operands.subList(1, operands.size())) {
            if (!operand.onlyColumn().equals(first)) {
                return OptionalInt.empty();
            }
        }
        return first;
    }

    /** The predicate with these values, by slot, for its late ones. Empty if no row can pass it. */
    default Optional<Predicate> bind(List<@Nullable Object> lateValues) {
        return switch (this) {
            case Compare(int column, Relation relation, Late late) -> {
                Object value = lateValues.get(late.slot());
                yield value == null || Values.isNaN(value)
                        ? Optional.empty()
                        : Optional.of(new Compare(column, relation, value));
            }
            case StartsWith(int column, Object prefix, boolean isPattern) ->
                Optional.ofNullable(prefix instanceof Late late ? lateValues.get(late.slot()) : prefix)
                        .map(value -> new StartsWith(column, isPattern ? plainStart((ByteSpan) value) : value, false));
            case Compare _, IsNull _, IsNotNull _ -> Optional.of(this);
            case In(int column, List<Object> values) -> {
                List<Object> bound = new ArrayList<>();
                values.forEach(value -> addCandidates(value, lateValues, bound));
                yield bound.isEmpty() ? Optional.empty() : Optional.of(new In(column, bound));
            }
            case InRows(List<Integer> columns, List<Object> rows) -> {
                List<Object> bound = new ArrayList<>();
                rows.forEach(row -> addCandidates(row, lateValues, bound));
                List<Predicate> any = new ArrayList<>();
                bound.forEach(row -> equalTo(columns, (StructValue) row).ifPresent(any::add));
                yield any.isEmpty() ? Optional.empty() : Optional.of(new Or(any));
            }
            case And(List<Predicate> operands) -> bindAll(operands, lateValues).map(And::new);
            case Or(List<Predicate> operands) -> {
                List<Predicate> possible = new ArrayList<>();
                operands.forEach(operand -> operand.bind(lateValues).ifPresent(possible::add));
                yield possible.size() > 1
                        ? Optional.of(new Or(possible))
                        : possible.stream().findFirst();
            }
        };
    }

    /** Binds each, in a new list. Empty if no row can pass them all. */
    static Optional<List<Predicate>> bindAll(List<Predicate> predicates, List<@Nullable Object> lateValues) {
        List<Predicate> all = new ArrayList<>(predicates.size());
        for (Predicate predicate : predicates) {
            Optional<Predicate> bound = predicate.bind(lateValues);
            if (bound.isEmpty()) {
                return Optional.empty();
            }
            all.add(bound.get());
        }
        return Optional.of(all);
    }

    private static Optional<Predicate> equalTo(List<Integer> columns, StructValue row) {
        List<Predicate> all = new ArrayList<>(columns.size());
        for (Object value : row.fields()) {
            if (value == null || Values.isNaN(value)) {
                return Optional.empty();
            }
            all.add(new Compare(columns.get(all.size()), Relation.EQUAL, value));
        }
        return Optional.of(new And(all));
    }

    private static ByteSpan plainStart(ByteSpan pattern) {
        int end = pattern.start();
        while (end < pattern.end() && "%_\\".indexOf(pattern.data()[end]) < 0) {
            end++;
        }
        return pattern instanceof Utf8
                ? new Utf8(pattern.data(), pattern.start(), end)
                : new Bytes(pattern.data(), pattern.start(), end);
    }

    private static void addCandidates(@Nullable Object value, List<@Nullable Object> lateValues, List<Object> found) {
        if (value instanceof Late late) {
            addCandidates(lateValues.get(late.slot()), lateValues, found);
        } else if (value instanceof ArrayValue array) {
            for (int i = 0; i < array.length(); i++) {
                addCandidates(array.get(i), lateValues, found);
            }
        } else if (value != null && !Values.isNaN(value)) {
            found.add(value);
        }
    }
}
