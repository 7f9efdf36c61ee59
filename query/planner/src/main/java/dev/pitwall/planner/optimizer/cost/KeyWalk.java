package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.optimizer.query.Equality;
import dev.pitwall.source.Index;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How far a search gets along an index's key: while each part has a list of values, and then through one range. */
final class KeyWalk {
    /** The share of the rows that have one value, while a column's values have not been counted. */
    private static final double ASSUMED_VALUE_SHARE = 0.01;

    private final KeyedScan source;
    private final Index index;
    private final List<Equality> offered;
    private final Estimator estimator;
    private final boolean isTiny;
    private final List<Equality> keys = new ArrayList<>();
    private double share = 1;
    private double seeks = 1;
    private int lists;
    private int parts;

    /** @param offered the equalities of a join, each of which would give a part one value */
    KeyWalk(KeyedScan source, Index index, List<Equality> offered, Estimator estimator) {
        this.source = source;
        this.index = index;
        this.offered = offered;
        this.estimator = estimator;
        this.isTiny = estimator.rows(source.scan()) < IndexSearch.LEAST_TABLE_ROWS;
        while (parts < index.key().size() && pass(index.key().get(parts))) {
            parts++;
        }
    }

    /** Those of the offered equalities that it uses. */
    List<Equality> keys() {
        return keys;
    }

    /** Of the table's rows. */
    double share() {
        return share;
    }

    double seeks() {
        return seeks;
    }

    /** How many have lists of values. */
    int parts() {
        return parts;
    }

    /** Narrows the search by a part, and returns whether it can go on to the next. */
    private boolean pass(Index.Part part) {
        int place = part.column();
        Optional<Equality> key = keyOn(place);
        Optional<KeyedScan.Restriction> list = listOn(place);
        if (key.isPresent()) {
            keys.add(key.get());
            share *= valueShare(place);
        } else if (list.isPresent()) {
            int values = list.get().values();
            boolean isNull = isCounted(place) && list.get().conjunct() instanceof Expression.IsNull;
            share *= isNull
                    ? estimator.selectivity().of(list.get().conjunct())
                    : Math.min(1, values * valueShare(place));
            seeks *= values;
            lists += values > 1 ? 1 : 0;
        } else if (part.inputs().isEmpty() || !passGenerated(part)) {
            share *= rangeShare(Lists.map(source.restrictionsOn(place), KeyedScan.Restriction::conjunct));
            return false;
        }
        return true;
    }

    /** The inputs narrow the search themselves if it is sure to reach them, and only then may a lookup give their values. */
    private boolean passGenerated(Index.Part part) {
        List<Integer> reached = index.key().stream()
                .takeWhile(other -> index.key().indexOf(other) <= parts || hasOneValue(other.column()))
                .map(Index.Part::column)
                .toList();
        if (reached.containsAll(part.inputs()) && part.inputs().stream().allMatch(this::hasOneValue)) {
            return true;
        }
        boolean listed = offered.isEmpty()
                && part.inputs().stream().allMatch(place -> listOn(place).isPresent());
        if (listed || source.isFixed(part)) {
            boolean inputFollows = parts + 1 < index.key().size()
                    && part.inputs().contains(index.key().get(parts + 1).column());
            share *= inputFollows ? 1 : ASSUMED_VALUE_SHARE;
            return true;
        }
        return false;
    }

    private boolean hasOneValue(int place) {
        return source.isFixed(place) || keyOn(place).isPresent();
    }

    private Optional<Equality> keyOn(int place) {
        // A source may widen the product of two lists, and a lookup must find its key's rows alone.
        return source.isFixed(place) || lists > 1
                ? Optional.empty()
                : source.columnAt(place)
                        .flatMap(column -> offered.stream()
                                .filter(key -> key.right().equals(column))
                                .findFirst());
    }

    private Optional<KeyedScan.Restriction> listOn(int place) {
        return source.restrictionsOn(place).stream()
                .filter(each -> each.values() > 0)
                .min(Comparator.comparingInt(KeyedScan.Restriction::values));
    }

    private boolean isCounted(int place) {
        return !isTiny && estimateOf(place).measured();
    }

    private double valueShare(int place) {
        return isCounted(place) ? estimateOf(place).valueShare() : ASSUMED_VALUE_SHARE;
    }

    private ColumnEstimate estimateOf(int place) {
        return estimator.column(source.columnAt(place).orElseThrow());
    }

    private double rangeShare(List<Expression> bounds) {
        // A call is a test for a prefix, which is written to find few rows.
        return bounds.stream().anyMatch(Expression.Call.class::isInstance)
                ? ASSUMED_VALUE_SHARE
                : estimator.selectivity().of(Expressions.and(bounds));
    }
}
