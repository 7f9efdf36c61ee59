package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.Plan;
import java.util.Optional;

/** Sees one node, whose inputs have been rewritten already, and returns empty when it has nothing to change. */
interface Rule {
    /** The result has at least the node's columns. */
    Optional<Plan> rewrite(Plan plan);
}
