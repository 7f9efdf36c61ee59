package dev.pitwall.planner.optimizer.cost;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The classes of columns that a cluster's inner joins make equal. From {@code a = b} and {@code b = c} follows {@code a =
 * c}, so any two relations in a class can be joined, and a class counts once in an estimate however it was written.
 */
final class EqualColumns {
    /** @param logDomain of the number of values that it shares with its class */
    private record Member(Column column, long relation, double logDomain) {}

    /** @param members by rising domain */
    private record EqualityClass(List<Member> members, long relations) {}

    /** Two relations that share several classes, as the parts of a composite key, and so match more than each implies. */
    private record CompositeKey(long earlier, long later, double logCorrection) {}

    private final List<EqualityClass> classes = new ArrayList<>();
    private final List<CompositeKey> compositeKeys = new ArrayList<>();

    EqualColumns(List<List<Column>> equalities, Map<Column, Integer> owners, Selectivity selectivity) {
        long all = 0;
        for (Set<Column> columns : closure(equalities)) {
            ColumnEstimate smallest = columns.stream()
                    .map(selectivity::estimate)
                    .min(Comparator.comparingDouble(ColumnEstimate::distinct))
                    .orElseThrow();
            List<Member> members = Lists.map(
                    columns,
                    column -> new Member(
                            column,
                            1L << requireNonNull(owners.get(column)),
                            Math.log(ColumnEstimate.sharedDomain(selectivity.estimate(column), smallest))));
            members.sort(Comparator.comparingDouble(Member::logDomain));
            classes.add(new EqualityClass(
                    members, members.stream().mapToLong(Member::relation).reduce(0, (a, b) -> a | b)));
            all |= classes.getLast().relations();
        }
        for (long later = 1; later > 0 && later <= all; later <<= 1) {
            for (long earlier = 1; earlier < later; earlier <<= 1) {
                findCompositeKey(earlier, later, selectivity);
            }
        }
    }

    private static List<Set<Column>> closure(List<List<Column>> equalities) {
        List<Set<Column>> sets = new ArrayList<>();
        for (List<Column> pair : equalities) {
            Set<Column> merged = new LinkedHashSet<>();
            sets.removeIf(set -> !Collections.disjoint(set, pair) && merged.addAll(set));
            merged.addAll(pair);
            sets.add(merged);
        }
        return sets;
    }

    private void findCompositeKey(long earlier, long later, Selectivity selectivity) {
        List<List<Expression>> parts = Lists.map(between(earlier, later), Expressions::children);
        if (parts.size() > 1) {
            double logApart = parts.stream()
                    .mapToDouble(part -> Math.log(selectivity.keyDomain(List.of(part))))
                    .sum();
            compositeKeys.add(new CompositeKey(earlier, later, logApart - Math.log(selectivity.keyDomain(parts))));
        }
    }

    double logSelectivity(long set) {
        double log = 0;
        for (EqualityClass equal : classes) {
            boolean first = true;
            for (Member member : equal.members()) {
                if ((member.relation() & set) != 0) {
                    log -= first ? 0 : member.logDomain();
                    first = false;
                }
            }
        }
        long corrected = 0;
        for (CompositeKey key : compositeKeys) {
            if ((key.earlier() & set) != 0 && (key.later() & set & ~corrected) != 0) {
                log += key.logCorrection();
                corrected |= key.later();
            }
        }
        return log;
    }

    boolean connect(long left, long right) {
        for (EqualityClass equal : classes) {
            if ((equal.relations() & left) != 0 && (equal.relations() & right) != 0) {
                return true;
            }
        }
        return false;
    }

    /** One equality for each class that has columns in both sets. Within each set they are equal already. */
    List<Expression> between(long left, long right) {
        List<Expression> equalities = new ArrayList<>();
        for (EqualityClass equal : classes) {
            if ((equal.relations() & left) != 0 && (equal.relations() & right) != 0) {
                equalities.add(equality(
                        columnsIn(equal, left).getFirst(),
                        columnsIn(equal, right).getFirst()));
            }
        }
        return equalities;
    }

    /** The equalities among the columns of one relation. */
    List<Expression> within(long relation) {
        List<Expression> equalities = new ArrayList<>();
        for (EqualityClass equal : classes) {
            List<Column> columns = columnsIn(equal, relation);
            columns.stream().skip(1).forEach(column -> equalities.add(equality(columns.getFirst(), column)));
        }
        return equalities;
    }

    private static List<Column> columnsIn(EqualityClass equal, long set) {
        return Lists.map(Lists.filter(equal.members(), member -> (member.relation() & set) != 0), Member::column);
    }

    private static Expression equality(Column a, Column b) {
        return new Expression.Compare(Relation.EQUAL, a, b);
    }
}
