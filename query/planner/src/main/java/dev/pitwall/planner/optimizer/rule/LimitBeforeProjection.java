package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import java.util.Optional;

/** A projection keeps the count and order of rows, so a limit can go first, and perhaps meet a sort. */
final class LimitBeforeProjection implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (plan instanceof Limit limit && limit.partition().isEmpty() && limit.input() instanceof Project project) {
            Plan limited = new Limit(project.input(), limit.offset(), limit.count());
            return Optional.of(new Project(rewrite(limited).orElse(limited), project.assignments()));
        }
        return Optional.empty();
    }
}
