package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Unary;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.Optional;

/** Most operators make no rows out of none, so their other inputs need not be read at all. */
final class PropagateEmpty implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        boolean empty = switch (plan) {
            case Limit limit when limit.count() == 0 -> true;
            case Aggregate aggregate when aggregate.keys().isEmpty() -> false;
            case Unary unary -> RowBounds.isEmpty(unary.input());
            case Join join ->
                (RowBounds.isEmpty(join.left()) && !join.kind().keepsUnmatchedRight())
                        || (RowBounds.isEmpty(join.right()) && !join.kind().keepsUnmatchedLeft());
            case DependentJoin join -> RowBounds.isEmpty(join.left());
            case Union union -> union.inputs().stream().allMatch(RowBounds::isEmpty);
            default -> false;
        };
        return empty ? Optional.of(RowBounds.emptyLike(plan)) : Optional.empty();
    }
}
