package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The share of rows, or of pairs of rows, that a condition is expected to keep. */
final class Selectivity {
    private static final double UNKNOWN = 0.2;
    /** A filter is written to select something, so equality is never taken to be rarer than this without a count. */
    private static final double UNMEASURED_EQUALITY = 0.001;

    static final int ASSUMED_CANDIDATES = 10;
    private static final double LEAST = 1e-4;

    private final Function<Column, ColumnEstimate> columns;
    private final Constants constants;

    Selectivity(Function<Column, ColumnEstimate> columns, Constants constants) {
        this.constants = constants;
        this.columns = columns;
    }

    /** Two expressions that the condition equates, each of which reads some column. */
    static Optional<List<Expression>> equated(Expression condition) {
        boolean equality = condition instanceof NotDistinct
                || (condition instanceof Compare compare && compare.relation() == Relation.EQUAL);
        return Optional.of(Expressions.children(condition))
                .filter(sides -> equality
                        && sides.stream()
                                .noneMatch(side -> Expressions.columnsOf(side).isEmpty()));
    }

    double of(Expression condition) {
        return switch (condition) {
            case Literal literal -> Literal.TRUE.equals(literal) ? 1 : 0;
            case And(var operands) -> ofAll(operands);
            case Or(var operands) ->
                1 - operands.stream().mapToDouble(each -> 1 - of(each)).reduce(1, (a, b) -> a * b);
            case Not(var operand) -> Math.max(1 - of(operand), LEAST);
            case IfError guarded -> of(guarded.attempt());
            case IsNull(Column column) -> Math.max(columns.apply(column).nullFraction(), LEAST);
            case InList(var value, var candidates) -> Math.min(1, candidates.size() * ofOneValue(value));
            case Expression.Call call
            when Expressions.isInArray(call) && call.arguments().getLast() instanceof Expression.Late ->
                Math.min(1, ASSUMED_CANDIDATES * ofOneValue(call.arguments().getFirst()));
            case NotDistinct(var left, var right) -> ofEquality(left, right);
            case Compare(var relation, var left, var right) ->
                switch (relation) {
                    case EQUAL -> ofEquality(left, right);
                    case NOT_EQUAL -> Math.max(1 - ofEquality(left, right), LEAST);
                    default -> ofAll(List.of(condition));
                };
            default -> UNKNOWN;
        };
    }

    /** Conjuncts count as independent, but for the ends of one range and the parts of one composite key. */
    private double ofAll(List<Expression> conjuncts) {
        Map<Column, List<Compare>> ranges = new HashMap<>();
        List<List<Expression>> keys = new ArrayList<>();
        double selectivity = 1;
        for (Expression conjunct : conjuncts) {
            Optional<List<Expression>> key = equated(conjunct);
            if (key.isPresent()) {
                keys.add(key.get());
            } else if (conjunct instanceof Compare compare && isInequality(compare.relation())) {
                selectivity *= narrow(ranges, compare) ? 1 : ofUnknownInequality(compare);
            } else {
                selectivity *= of(conjunct);
            }
        }
        for (Map.Entry<Column, List<Compare>> range : ranges.entrySet()) {
            selectivity *= new ColumnRange(columns.apply(range.getKey()), range.getValue()).share(constants);
        }
        return selectivity / keyDomain(keys);
    }

    /** The number of values of a key of several columns, which is at most the rows of the table whose key it is. */
    double keyDomain(List<List<Expression>> equalities) {
        double product = 1;
        double largest = 1;
        double keyTableRows = 1;
        for (List<Expression> sides : equalities) {
            ColumnEstimate left = estimate(sides.get(0));
            ColumnEstimate right = estimate(sides.get(1));
            double domain = ColumnEstimate.sharedDomain(left, right);
            product *= domain;
            largest = Math.max(largest, domain);
            keyTableRows = Math.max(keyTableRows, Math.min(left.tableRows(), right.tableRows()));
        }
        return Math.min(product, Math.max(keyTableRows, largest));
    }

    /** Narrows the range of the compared column, and returns false if the comparison is not one with a constant. */
    private boolean narrow(Map<Column, List<Compare>> ranges, Compare compare) {
        if (!(compare.left() instanceof Column column && compare.right() instanceof Expression.Constant bound)) {
            return false;
        }
        ColumnEstimate known = columns.apply(column);
        double width = known.max() - known.min();
        if (!Double.isFinite(width)
                || width <= 0
                || (bound instanceof Literal literal && !Double.isFinite(ColumnEstimate.toNumber(literal.value())))) {
            return false;
        }
        ranges.computeIfAbsent(column, _ -> new ArrayList<>()).add(compare);
        return true;
    }

    private static double ofUnknownInequality(Compare compare) {
        return compare.right() instanceof Expression.Constant ? UNKNOWN : 0.5;
    }

    private static boolean isInequality(Relation relation) {
        return relation != Relation.EQUAL && relation != Relation.NOT_EQUAL;
    }

    private double ofEquality(Expression left, Expression right) {
        return right instanceof Expression.Constant
                ? ofOneValue(left)
                : 1 / ColumnEstimate.sharedDomain(estimate(left), estimate(right));
    }

    private double ofOneValue(Expression value) {
        if (!(value instanceof Column column)) {
            return UNKNOWN / 4;
        }
        ColumnEstimate known = columns.apply(column);
        boolean bounded = known.measured() || ScalarType.isIntegral(column.type());
        return bounded ? known.valueShare() : Math.max(known.valueShare(), UNMEASURED_EQUALITY);
    }

    /** An expression has no more values than the richest column that it reads, as far as can be told. */
    ColumnEstimate estimate(Expression expression) {
        if (expression instanceof Column column) {
            return columns.apply(column);
        }
        return Expressions.columnsOf(expression).stream()
                .map(columns)
                .max(Comparator.comparingDouble(ColumnEstimate::distinct))
                .map(richest -> ColumnEstimate.unknown(richest.distinct(), richest.tableRows()))
                .orElse(ColumnEstimate.unknown(1, 1));
    }
}
