package dev.pitwall.source;

import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Values;
import java.util.List;
import java.util.function.IntFunction;

/** Decides from statistics that a part of a table holds no row that passes a filter. */
public final class Pruning {
    private Pruning() {}

    /** False only if none of the part's {@code rowCount} rows can pass. */
    public static boolean mayMatch(Predicate filter, long rowCount, IntFunction<ColumnStatistics> statistics) {
        return switch (filter) {
            case Predicate.Compare(int column, Relation relation, Object value) ->
                mayCompare(statistics.apply(column), rowCount, relation, value);
            case Predicate.In(int column, List<Object> values) -> {
                ColumnStatistics known = statistics.apply(column);
                yield values.stream().anyMatch(value -> mayCompare(known, rowCount, Relation.EQUAL, value));
            }
            case Predicate.StartsWith(int column, Object prefix, boolean _) ->
                mayCompare(statistics.apply(column), rowCount, Relation.GREATER_OR_EQUAL, prefix);
            case Predicate.InRows _ -> true;
            case Predicate.IsNull(int column) ->
                statistics.apply(column).nullCount().orElse(1) > 0;
            case Predicate.IsNotNull(int column) -> mayHaveValue(statistics.apply(column), rowCount);
            case Predicate.And(List<Predicate> operands) ->
                operands.stream().allMatch(operand -> mayMatch(operand, rowCount, statistics));
            case Predicate.Or(List<Predicate> operands) ->
                operands.stream().anyMatch(operand -> mayMatch(operand, rowCount, statistics));
        };
    }

    private static boolean mayHaveValue(ColumnStatistics known, long rowCount) {
        return known.nullCount().orElse(0) < rowCount;
    }

    private static boolean mayCompare(ColumnStatistics known, long rowCount, Relation relation, Object value) {
        if (!mayHaveValue(known, rowCount)) {
            return false;
        }
        int minOrder = known.min() == null || Values.isNaN(known.min()) ? -1 : Values.compare(known.min(), value);
        int maxOrder = known.max() == null || Values.isNaN(known.max()) ? 1 : Values.compare(known.max(), value);
        return switch (relation) {
            case EQUAL -> minOrder <= 0 && maxOrder >= 0;
            // A NaN differs from everything, and the bounds do not show whether there is one.
            case NOT_EQUAL -> minOrder != 0 || maxOrder != 0 || value instanceof Double || value instanceof Float;
            case LESS, LESS_OR_EQUAL -> relation.holds(minOrder);
            case GREATER, GREATER_OR_EQUAL -> relation.holds(maxOrder);
        };
    }
}
