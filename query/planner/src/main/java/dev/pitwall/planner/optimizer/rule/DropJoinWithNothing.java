package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plans;
import java.util.List;
import java.util.Optional;

/** An inner join with one row of no columns, which a subquery with no FROM leaves behind, is only its condition. */
final class DropJoinWithNothing implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (plan instanceof Join join
                && join.kind() == JoinKind.INNER
                && (isNothing(join.left()) || isNothing(join.right()))) {
            Plan other = isNothing(join.left()) ? join.right() : join.left();
            return Optional.of(Plans.filtered(other, List.of(join.condition())));
        }
        return Optional.empty();
    }

    private static boolean isNothing(Plan plan) {
        return plan instanceof Rows rows && rows.equals(Rows.ONE);
    }
}
