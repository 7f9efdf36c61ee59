package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.planner.optimizer.query.Conditions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Two projections are one, if that computes nothing twice: the lower has only columns and literals, or the upper has. */
final class MergeProjections implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (!(plan instanceof Project(Project lower, List<Assignment> upper))) {
            return Optional.empty();
        }
        Map<Column, Expression> values = new HashMap<>();
        Set<Column> computed = new HashSet<>();
        for (Assignment assignment : lower.assignments()) {
            values.put(assignment.column(), assignment.value());
            if (!(assignment.value() instanceof Column || assignment.value() instanceof Expression.Constant)) {
                computed.add(assignment.column());
            }
        }
        Set<Column> used = new HashSet<>();
        for (Assignment assignment : upper) {
            if (Conditions.reads(assignment.value(), computed)
                    && !(assignment.value() instanceof Column column && used.add(column))) {
                return Optional.empty();
            }
        }
        return Optional.of(new Project(
                lower.input(),
                Lists.map(upper, a -> new Assignment(a.column(), Expressions.substitute(a.value(), values)))));
    }
}
