package dev.pitwall.planner.optimizer.access;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.query.Equality;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Moves a projection from a join's right side to above the join, so that the table beneath it can be searched. */
final class LiftedProjection {
    private LiftedProjection() {}

    /** A projection of a join, which gives {@code outputs}. */
    static Optional<Project> of(Join join, List<Column> outputs) {
        if (!(join.right() instanceof Project project)
                || KeyedScan.of(project).isPresent()
                || KeyedScan.of(project.input()).isEmpty()
                || Plans.isVolatile(project)) {
            return Optional.empty();
        }
        Map<Column, Expression> values = new HashMap<>(project.values());
        Join lower = join.with(join.left(), project.input(), Expressions.substitute(join.condition(), values));
        if (join.kind().keepsUnmatchedLeft() && join.kind().outputsRight()) {
            // The right side of an equality is NULL in just the rows that had no match.
            Optional<Expression> matched = Equality.of(lower).stream()
                    .filter(key -> !key.nullsMatch() && key.right() instanceof Column)
                    .findFirst()
                    .map(key -> new Expression.Not(new Expression.IsNull(key.right())));
            if (matched.isEmpty()) {
                return Optional.empty();
            }
            values.replaceAll((column, value) -> value instanceof Column
                    ? value
                    : Expression.Case.of(matched.get(), value, Expression.Literal.nullOf(column.type())));
        }
        return Optional.of(new Project(
                lower, Lists.map(outputs, column -> new Assignment(column, values.getOrDefault(column, column)))));
    }
}
