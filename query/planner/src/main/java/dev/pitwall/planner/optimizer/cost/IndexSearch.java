package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.optimizer.query.Equality;
import dev.pitwall.source.Index;
import dev.pitwall.source.Predicate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One way to find the rows of a {@link KeyedScan}. Costs are in units of reading one row in a long scan.
 *
 * @param keys those of a lookup join that it uses, in the index's order
 * @param share of the table's rows that it reads, for each lookup if it has keys
 * @param rows what that comes to in a table that is not tiny
 */
public record IndexSearch(KeyedScan source, Index index, List<Equality> keys, double share, double rows, double cost) {
    private static final double GET_COST = 8;
    private static final double SEEK_COST = 15;

    /** A plan for a smaller table is that for one of this size, since it will grow, and a full scan locks it all. */
    static final double LEAST_TABLE_ROWS = 1000;

    /** One for each index that has all the wanted rows. */
    public static List<IndexSearch> all(KeyedScan source, Estimator estimator) {
        return all(source, List.of(), estimator);
    }

    public static IndexSearch cheapest(KeyedScan source, Estimator estimator) {
        return Collections.min(all(source, estimator), Comparator.comparingDouble(IndexSearch::cost));
    }

    /** The cheapest way to find the rows for one left row of a join, if some index can use its keys. */
    public static Optional<IndexSearch> cheapestLookup(KeyedScan source, List<Equality> keys, Estimator estimator) {
        return all(source, keys, estimator).stream()
                .filter(search -> !search.keys().isEmpty())
                .min(Comparator.comparingDouble(IndexSearch::cost));
    }

    /** The most rows that can be expected to pass, going by what the searches read. */
    static double mostRows(KeyedScan source, Estimator estimator) {
        double tableRows = estimator.rows(source.scan());
        return tableRows < LEAST_TABLE_ROWS
                ? tableRows
                : all(source, estimator).stream()
                        .mapToDouble(IndexSearch::rows)
                        .min()
                        .orElse(tableRows);
    }

    /** The cost if the reader stops after this share of the rows. */
    public double costOf(double fraction) {
        return Math.min(cost, SEEK_COST) + fraction * Math.max(0, cost - SEEK_COST);
    }

    private static List<IndexSearch> all(KeyedScan source, List<Equality> keys, Estimator estimator) {
        List<IndexSearch> searches = new ArrayList<>();
        for (Index index : source.table().indexes()) {
            IndexSearch best = byPrefix(source, index, keys, estimator);
            for (Expression conjunct : keys.isEmpty() ? source.conjuncts() : List.<Expression>of()) {
                if (source.isMixed(conjunct)) {
                    IndexSearch branches = byBranches(source, index, conjunct, estimator);
                    best = branches.cost() < best.cost() ? branches : best;
                }
            }
            if (best.missesNoRow()) {
                searches.add(best);
            }
        }
        return searches;
    }

    private boolean missesNoRow() {
        return index.nullFiltered().stream()
                .allMatch(place -> source.columnAt(place)
                        .filter(column -> source.rejectsNulls(column)
                                || keys.stream()
                                        .anyMatch(key ->
                                                !key.nullsMatch() && key.right().equals(column)))
                        .isPresent());
    }

    private static IndexSearch byPrefix(KeyedScan source, Index index, List<Equality> offered, Estimator estimator) {
        KeyWalk walk = new KeyWalk(source, index, offered, estimator);
        double assumedRows = Math.max(estimator.rows(source.scan()), LEAST_TABLE_ROWS);
        double share =
                walk.parts() >= index.uniqueParts() ? Math.min(walk.share(), walk.seeks() / assumedRows) : walk.share();
        double rows = assumedRows * share;
        boolean backJoins = !index.name().isEmpty()
                && !index.covered().containsAll(source.scan().ordinals());
        double cost = walk.seeks() * (walk.parts() == index.key().size() ? GET_COST : SEEK_COST)
                + rows * (backJoins ? 1 + GET_COST : 1);
        return new IndexSearch(source, index, walk.keys(), share, rows, cost);
    }

    /** A search for each alternative of a conjunct that reads several columns. The tuples of a list all cost alike. */
    private static IndexSearch byBranches(KeyedScan source, Index index, Expression mixed, Estimator estimator) {
        List<Expression> common = Lists.filter(source.conjuncts(), conjunct -> !source.isMixed(conjunct));
        double share = 0;
        double rows = 0;
        double cost = 0;
        for (Expression branch : mixed instanceof Expression.Or or ? or.operands() : List.of(mixed)) {
            Optional<Predicate.InRows> tuples = source.tuples(branch);
            int times = tuples.map(in -> KeyedScan.countOf(in.rows())).orElse(1);
            List<Expression> own = tuples.map(in -> Lists.map(in.columns(), place -> someValue(source, place)))
                    .orElseGet(() -> Expressions.conjuncts(branch));
            IndexSearch search =
                    byPrefix(new KeyedScan(source.scan(), Lists.concat(common, own)), index, List.of(), estimator);
            share += times * search.share();
            rows += times * search.rows();
            cost += times * search.cost();
        }
        return new IndexSearch(source, index, List.of(), share, rows, cost);
    }

    private static Expression someValue(KeyedScan source, int place) {
        Column column = source.columnAt(place).orElseThrow();
        return new Expression.Compare(Relation.EQUAL, column, new Expression.Late(column.type(), -1));
    }
}
