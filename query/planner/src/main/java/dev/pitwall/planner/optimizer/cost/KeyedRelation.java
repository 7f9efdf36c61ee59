package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.planner.optimizer.query.Equality;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What it costs to read one relation of a join graph that is a table with keys, whole or by lookups. */
final class KeyedRelation {
    private final KeyedScan source;
    private final Estimator estimator;
    private final Map<List<Equality>, Double> lookupCosts = new HashMap<>();

    KeyedRelation(KeyedScan source, Estimator estimator) {
        this.source = source;
        this.estimator = estimator;
    }

    double scanCost() {
        return IndexSearch.cheapest(source, estimator).cost();
    }

    /** For each left row. It is infinite if no index can use the keys. */
    double lookupCost(List<Equality> keys) {
        return lookupCosts.computeIfAbsent(
                keys,
                _ -> IndexSearch.cheapestLookup(source, keys, estimator)
                        .map(IndexSearch::cost)
                        .orElse(Double.POSITIVE_INFINITY));
    }
}
