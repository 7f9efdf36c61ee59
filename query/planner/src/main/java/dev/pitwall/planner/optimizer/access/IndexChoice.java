package dev.pitwall.planner.optimizer.access;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.cost.IndexSearch;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.physical.SourcePushdown;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Predicate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the index for one scan. */
final class IndexChoice {
    private IndexChoice() {}

    /**
     * The scan and what is left of its filter, or null if the order is better had from a sort.
     *
     * @param keptRows how many are expected to pass the conjuncts
     */
    static @Nullable Plan read(KeyedScan source, double keptRows, Wanted wanted, Estimator estimator) {
        List<IndexSearch> searches = IndexSearch.all(source, estimator);
        double available = Math.min(
                keptRows, searches.stream().mapToDouble(IndexSearch::rows).min().orElseThrow());
        double fraction = wanted.fractionOf(available);
        double leastCost = wanted.order().isEmpty()
                ? Double.POSITIVE_INFINITY
                : searches.stream().mapToDouble(IndexSearch::cost).min().orElseThrow() + wanted.sortCost(available);
        IndexSearch best = null;
        Demand.Order bestDirection = Demand.Order.ANY;
        for (IndexSearch search : searches) {
            Optional<Demand.Order> direction = KeyOrder.direction(source, search.index(), wanted.order());
            if (direction.isPresent() && search.costOf(fraction) < leastCost) {
                best = search;
                bestDirection = direction.get();
                leastCost = search.costOf(fraction);
            }
        }
        if (best == null) {
            return null;
        }
        double readRows = Math.max(keptRows, best.share() * estimator.rows(source.scan()));
        Demand demand = wanted.demand(bestDirection);
        double taken = wanted.fractionOf(keptRows);
        SourcePushdown.Outcome outcome = push(best, new Plan.Search(demand, readRows * taken, keptRows * taken));
        return Plans.filtered(outcome.scan(), outcome.kept());
    }

    /** Makes the scan of a search, and gives it the conjuncts. */
    static SourcePushdown.Outcome push(IndexSearch search, Plan.Search plan) {
        KeyedScan source = search.source();
        Scan whole = source.scan();
        Scan scan = new Scan(
                source.table().through(search.index()), whole.outputs(), whole.ordinals(), List.of(), List.of(), plan);
        List<Predicate> keys = Lists.map(
                search.keys(),
                key -> new Predicate.Compare(
                        source.placeOf((Column) key.right()), Relation.EQUAL, new Predicate.Late(-1, false)));
        return SourcePushdown.offer(scan, source.conjuncts(), keys);
    }
}
