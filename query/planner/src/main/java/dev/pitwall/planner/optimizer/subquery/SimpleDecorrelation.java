package dev.pitwall.planner.optimizer.subquery;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a dependent join an ordinary one when its right side reads the left only in conditions that can be lifted into
 * the join, as most EXISTS subqueries do.
 */
public final class SimpleDecorrelation {
    private final Set<Column> outer;
    private final List<Expression> lifted = new ArrayList<>();

    private SimpleDecorrelation(Set<Column> outer) {
        this.outer = outer;
    }

    public static Plan apply(Plan original) {
        Plan plan = Plans.mapInputs(original, SimpleDecorrelation::apply);
        if (!(plan instanceof DependentJoin join)) {
            return plan;
        }
        Set<Column> outer = Plans.freeColumns(join.right());
        outer.retainAll(Set.copyOf(join.left().outputs()));
        boolean guarded = !Expression.Literal.TRUE.equals(join.guard());
        if ((guarded && Plans.isFallible(join.right())) || (!outer.isEmpty() && Plans.isVolatile(join.right()))) {
            return plan;
        }
        SimpleDecorrelation lifter = new SimpleDecorrelation(outer);
        Plan right = lifter.lift(join.right());
        if (right == null) {
            return plan;
        }
        Expression condition = Expressions.and(Lists.concat(lifter.lifted, List.of(join.condition(), join.guard())));
        return new Join(join.kind(), join.left(), right, condition, join.mark(), JoinHints.NONE);
    }

    /** The plan without its correlated conditions and with the columns that they read, or null if that cannot be. */
    private @Nullable Plan lift(Plan plan) {
        if (Collections.disjoint(outer, Plans.freeColumns(plan))) {
            return plan;
        }
        return switch (plan) {
            case Sort sort -> lift(sort.input());
            case Filter filter -> {
                Plan input = lift(filter.input());
                yield input == null ? null : Plans.filtered(input, liftConjuncts(filter.condition()));
            }
            case Project project
            when canSeeMoreRows(project) -> {
                Plan input = lift(project.input());
                yield input == null
                        ? null
                        : Project.adding(input, Lists.filter(project.assignments(), a -> !a.isIdentity()));
            }
            case Join join
            when join.kind() == JoinKind.INNER -> {
                Plan left = lift(join.left());
                Plan right = lift(join.right());
                yield left == null || right == null
                        ? null
                        : join.with(left, right, Expressions.and(liftConjuncts(join.condition())));
            }
            case Join join
            when keepsLeftAsItIs(join) -> {
                Plan left = lift(join.left());
                yield left == null ? null : join.with(left, join.right(), join.condition());
            }
            default -> null;
        };
    }

    /** Returns the conjuncts that stay. One that may fail goes too, since it would now see rows that it did not. */
    private List<Expression> liftConjuncts(Expression condition) {
        List<Expression> staying = new ArrayList<>();
        for (Expression conjunct : Expressions.conjuncts(condition)) {
            (Conditions.reads(conjunct, outer) || !Conditions.mayPrecedeJoin(conjunct) ? lifted : staying)
                    .add(conjunct);
        }
        return staying;
    }

    private boolean canSeeMoreRows(Plan node) {
        return Plans.expressions(node).stream()
                .noneMatch(expression -> Conditions.reads(expression, outer) || Expressions.isFallible(expression));
    }

    private boolean keepsLeftAsItIs(Join join) {
        return join.kind().outputsLeft()
                && !join.kind().keepsUnmatchedRight()
                && join.kind() != JoinKind.SINGLE
                && canSeeMoreRows(join)
                && Collections.disjoint(outer, Plans.freeColumns(join.right()));
    }
}
