package dev.pitwall.plan.node;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A query that is ready to run.
 *
 * @param fragments by id. The first gives the result, and the others form a graph without cycles beneath it
 * @param estimatedRows what the optimizer expects of each node, by identity
 */
public record PhysicalPlan(ExecutionMode mode, List<Fragment> fragments, Map<Plan, Double> estimatedRows) {
    public Plan root() {
        return fragments.getFirst().root();
    }

    /** The shared fragments that a node reads, directly or through others. */
    public List<Fragment> sharedReadBy(Plan node) {
        return Lists.filter(beneath(node), Fragment::shared);
    }

    /** Whether a node's rows depend on the previous round of this recursion. */
    public boolean readsRound(Plan node, int recursionId) {
        return Lists.concat(List.of(node), Lists.map(beneath(node), Fragment::root)).stream()
                .anyMatch(root -> Plans.contains(
                        root, each -> each instanceof Plan.PreviousRound round && round.id() == recursionId));
    }

    private List<Fragment> beneath(Plan node) {
        Set<Integer> ids = new LinkedHashSet<>();
        ArrayDeque<Plan> pending = new ArrayDeque<>(List.of(node));
        while (!pending.isEmpty()) {
            Plans.forEach(pending.pop(), each -> {
                if (each instanceof Plan.Exchange exchange && ids.add(exchange.fragment())) {
                    pending.push(fragments.get(exchange.fragment()).root());
                }
            });
        }
        return Lists.map(ids, fragments::get);
    }
}
