package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Project;
import java.util.Optional;

/** A projection that only drops columns stands in other passes' way; column pruning puts back those that pay. */
final class DropNeedlessProjection implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (plan instanceof Project project && project.assignments().stream().allMatch(Assignment::isIdentity)) {
            return Optional.of(project.input());
        }
        return Optional.empty();
    }
}
