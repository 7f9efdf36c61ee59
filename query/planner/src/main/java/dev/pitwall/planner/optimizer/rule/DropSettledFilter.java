package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.Optional;

/** A filter on a constant keeps every row or none. */
final class DropSettledFilter implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (plan instanceof Filter(Plan input, Expression.Literal condition)) {
            return Optional.of(Expression.Literal.TRUE.equals(condition) ? input : RowBounds.emptyLike(plan));
        }
        return Optional.empty();
    }
}
