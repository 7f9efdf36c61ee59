package dev.pitwall.plan.node;

import java.util.List;
import java.util.Map;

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
}
