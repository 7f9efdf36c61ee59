package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.Optional;
import java.util.Set;

/** A join that only asks whether its right side has any row at all needs just one. */
final class LimitExistenceTest implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (plan instanceof Join join
                && !join.kind().outputsRight()
                && !RowBounds.atMostOne(join.right())
                && !Conditions.reads(join.condition(), Set.copyOf(join.right().outputs()))) {
            return Optional.of(join.with(join.left(), new Limit(join.right(), 0, 1), join.condition()));
        }
        return Optional.empty();
    }
}
