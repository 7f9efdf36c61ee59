package dev.pitwall.planner.optimizer.access;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.cost.IndexSearch;
import dev.pitwall.planner.optimizer.cost.JoinOrdering;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.physical.JoinKeys;
import dev.pitwall.planner.optimizer.physical.SourcePushdown;
import dev.pitwall.planner.optimizer.query.Equality;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Index;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses each join's method, by cost unless a hint names one. A join that it leaves as it is becomes a hash join. */
final class JoinMethods {
    // Costs are for one row of either side, in the units of IndexSearch.
    private static final double HASH_COST = 0.05;
    private static final double MERGE_COST = 0.1;

    /** A table of more rows than this misses the cache, and may spill. */
    private static final double LARGE_TABLE_ROWS = 100_000;

    private static final double LARGE_HASH_COST = 0.3;

    private final AccessPaths paths;
    private final ColumnFactory columns;
    private final Estimator estimator;
    private final IdentityHashMap<Plan, Double> costs = new IdentityHashMap<>();

    /**
     * One way to run a join.
     *
     * @param startCost the part of the cost that is due however few rows are taken
     * @param plan gives null if it cannot give what is wanted
     */
    private record Way(double startCost, double cost, Function<Wanted, @Nullable Plan> plan) {
        double costOf(double fraction) {
            return startCost + fraction * (cost - startCost);
        }
    }

    JoinMethods(AccessPaths paths, ColumnFactory columns, Estimator estimator) {
        this.paths = paths;
        this.columns = columns;
        this.estimator = estimator;
    }

    @Nullable
    Plan deliver(Join join, Wanted wanted) {
        double rows = estimator.rows(join);
        double fraction = wanted.fractionOf(rows);
        List<Way> ways = waysOf(join);
        ways.sort(Comparator.comparingDouble(way -> way.costOf(fraction)));
        double bySorting = wanted.order().isEmpty() ? Double.POSITIVE_INFINITY : costOf(join) + wanted.sortCost(rows);
        for (Way way : ways) {
            Plan plan = way.costOf(fraction) <= bySorting ? way.plan().apply(wanted) : null;
            if (plan != null) {
                return plan;
            }
        }
        return null;
    }

    /** What it costs to read the tables with keys that a plan joins. */
    private double costOf(Plan plan) {
        if (plan instanceof Project
                || (plan instanceof Filter && KeyedScan.of(plan).isEmpty())) {
            return costOf(((Plan.Unary) plan).input());
        }
        Double known = costs.get(plan);
        if (known == null) {
            known = plan instanceof Join join
                    ? waysOf(join).stream().mapToDouble(Way::cost).min().orElseThrow()
                    : KeyedScan.of(plan)
                            .map(scan -> IndexSearch.cheapest(scan, estimator).cost())
                            .orElse(0.0);
            costs.put(plan, known);
        }
        return known;
    }

    /** At least one of them gives a plan whenever no order is wanted. */
    private List<Way> waysOf(Join join) {
        List<Way> ways = new ArrayList<>();
        Join leftFirst = join.kind().followsLeft() ? join : JoinOrdering.mirrored(join);
        switch (join.hints().method()) {
            case CHEAPEST -> {
                Interleaving.of(join).ifPresent(family -> ways.add(together(family)));
                Join mirrored = JoinOrdering.mirrored(join);
                boolean eitherWay = join.hints().allowsReordering()
                        && join.kind().mirrored().isPresent();
                for (Join sides : eitherWay ? List.of(join, mirrored) : List.of(join)) {
                    byLookups(sides, join.outputs()).ifPresent(ways::add);
                    byIndexOrder(sides, join.outputs()).ifPresent(ways::add);
                }
                ways.add(byHashing(join));
            }
            case APPLY -> ways.add(byLookups(leftFirst, join.outputs()).orElseGet(() -> byPairing(join)));
            case MERGE -> ways.add(bySorting(leftFirst, join.outputs()).orElseGet(() -> byHashing(join)));
            case HASH -> ways.add(byHashing(join));
        }
        return ways;
    }

    private Way together(Project family) {
        return new Way(0, costOf(family.input()), wanted -> paths.deliver(family, wanted));
    }

    private Way byHashing(Join join) {
        double left = estimator.rows(join.left());
        double right = estimator.rows(join.right());
        double rowCost = right > LARGE_TABLE_ROWS ? LARGE_HASH_COST : HASH_COST;
        double building = costOf(join.right()) + rowCost * right;
        return new Way(
                building,
                building + costOf(join.left()) + rowCost * left,
                wanted -> wanted.order().isEmpty() ? Plans.mapInputs(join, paths::whole) : null);
    }

    private Way byPairing(Join join) {
        return new Way(
                0,
                costOf(join.left()) + costOf(join.right()),
                wanted -> !wanted.order().isEmpty()
                        ? null
                        : new HashJoin(
                                join.kind(),
                                paths.whole(join.left()),
                                paths.whole(join.right()),
                                List.of(),
                                join.condition(),
                                join.mark(),
                                join.outputs()));
    }

    private Optional<Way> byLookups(Join original, List<Column> outputs) {
        Join join = original.kind() == JoinKind.RIGHT_SEMI ? withDistinctLeft(original) : original;
        if (!join.kind().followsLeft()) {
            return Optional.empty();
        }
        Project lifted = LiftedProjection.of(join, outputs).orElse(null);
        if (lifted != null) {
            return byLookups((Join) lifted.input(), lifted.input().outputs())
                    .map(way -> new Way(0, way.cost(), wanted -> wanted.through(lifted, way.plan())));
        }
        return KeyedScan.of(join.right())
                .flatMap(right -> IndexSearch.cheapestLookup(right, Equality.of(join), estimator))
                .map(search -> new Way(
                        0,
                        costOf(original.left()) + estimator.rows(join.left()) * search.cost(),
                        wanted -> lookup(join, search, outputs, wanted)));
    }

    /** A right row matches at most one of the distinct left keys, so an inner join gives it once. */
    private Join withDistinctLeft(Join semi) {
        List<Equality> equalities = Equality.of(semi);
        if (!Equality.residual(semi, equalities).isEmpty()
                || !equalities.stream().allMatch(key -> key.right() instanceof Column)) {
            return semi;
        }
        JoinKeys keys = new JoinKeys(equalities, columns);
        List<Column> distinct =
                keys.keys().stream().map(JoinKey::left).distinct().toList();
        List<Expression> tests = Lists.map(
                keys.keys(),
                key -> key.nullsMatch()
                        ? new Expression.NotDistinct(key.left(), key.right())
                        : new Expression.Compare(Relation.EQUAL, key.left(), key.right()));
        return new Join(
                JoinKind.INNER,
                new Aggregate(keys.left(semi.left()), distinct, List.of()),
                semi.right(),
                Expressions.and(tests));
    }

    private @Nullable Plan lookup(Join join, IndexSearch search, List<Column> outputs, Wanted wanted) {
        double rowsPerRow = estimator.rows(join) / estimator.rows(join.left());
        Plan left = wanted.isOrderedBy(join.left().outputs())
                ? paths.deliver(join.left(), wanted.beneath(rowsPerRow, search.cost()))
                : null;
        if (left == null) {
            return null;
        }
        SourcePushdown.Outcome right = IndexChoice.push(
                search, new Plan.Search(wanted.demand(Demand.Order.ANY), search.rows(), estimator.matches(join)));
        JoinKeys keys = new JoinKeys(search.keys(), columns);
        return new LookupJoin(
                join.kind(),
                keys.left(left),
                right.scan(),
                keys.keys(),
                Lists.map(keys.keys(), key -> search.source().placeOf(key.right())),
                Expressions.and(Lists.concat(right.kept(), Equality.residual(join, search.keys()))),
                join.mark(),
                outputs);
    }

    /** A merge of two tables that are in the order of the keys already, where no two right rows have the same. */
    private Optional<Way> byIndexOrder(Join join, List<Column> outputs) {
        Optional<KeyedScan> left = KeyedScan.of(join.left());
        Optional<KeyedScan> right = KeyedScan.of(join.right());
        if (!join.kind().followsLeft() || left.isEmpty() || right.isEmpty()) {
            return Optional.empty();
        }
        Index leftIndex = IndexSearch.cheapest(left.get(), estimator).index();
        Index rightIndex = IndexSearch.cheapest(right.get(), estimator).index();
        MergeOrder order = MergeOrder.along(right.get(), rightIndex, Equality.of(join));
        boolean serves = order.isUnique()
                && !order.keys().isEmpty()
                && order.keys().stream().allMatch(key -> key.left() instanceof Column)
                && KeyOrder.direction(left.get(), leftIndex, order.on(key -> (Column) key.left()))
                        .isPresent();
        return serves ? Optional.of(byMerging(join, order, outputs)) : Optional.empty();
    }

    private Optional<Way> bySorting(Join join, List<Column> outputs) {
        List<Equality> keys = Lists.filter(Equality.of(join), key -> key.left().type() instanceof ScalarType);
        if (!join.kind().followsLeft() || keys.isEmpty()) {
            return Optional.empty();
        }
        MergeOrder order = KeyedScan.of(join.right())
                .map(right -> MergeOrder.along(
                        right, IndexSearch.cheapest(right, estimator).index(), keys))
                .filter(along -> along.isUnique() || along.keys().size() == keys.size())
                .filter(along -> !along.keys().isEmpty())
                .orElseGet(() -> new MergeOrder(keys, Collections.nCopies(keys.size(), false), false));
        return Optional.of(byMerging(join, order, outputs));
    }

    private Way byMerging(Join join, MergeOrder order, List<Column> outputs) {
        double rows = estimator.rows(join.left()) + estimator.rows(join.right());
        double cost = costOf(join.left()) + costOf(join.right()) + MERGE_COST * rows;
        // However few rows are wanted, the first left key may lie at the end of the right side.
        return new Way(costOf(join.right()) + MERGE_COST * rows, cost, wanted -> {
            JoinKeys keys = new JoinKeys(order.keys(), columns);
            Map<Equality, JoinKey> keyOf = Lists.zip(order.keys(), keys.keys());
            List<SortKey> leftOrder =
                    order.on(key -> requireNonNull(keyOf.get(key)).left());
            List<SortKey> rightOrder =
                    order.on(key -> requireNonNull(keyOf.get(key)).right());
            if (Collections.indexOfSubList(leftOrder, wanted.order()) != 0) {
                return null;
            }
            return new MergeJoin(
                    join.kind(),
                    paths.sorted(keys.left(join.left()), Wanted.ALL.inOrder(leftOrder)),
                    paths.sorted(keys.right(join.right()), Wanted.ALL.inOrder(rightOrder)),
                    keys.keys(),
                    order.descending(),
                    Expressions.and(Equality.residual(join, order.keys())),
                    join.mark(),
                    outputs);
        });
    }
}
