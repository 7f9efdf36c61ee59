package dev.pitwall.planner.optimizer.subquery;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a dependent join an ordinary one when its right side reads the left only in conditions that can be lifted into
 * the join, as most EXISTS subqueries do. An aggregate of the rows that equal outer values becomes one grouping.
 */
public final class SimpleDecorrelation {
    private final Set<Column> outer;
    private final List<Expression> lifted = new ArrayList<>();

    private SimpleDecorrelation(Set<Column> outer) {
        this.outer = outer;
    }

    public static Plan apply(Plan original, ColumnFactory columns) {
        Plan plan = Plans.mapInputs(original, input -> apply(input, columns));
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
            boolean isScalar =
                    join.kind() == JoinKind.LEFT && !guarded && Expression.Literal.TRUE.equals(join.condition());
            Plan grouped =
                    isScalar ? new SimpleDecorrelation(outer).joinGroups(join.left(), join.right(), columns) : null;
            return grouped == null ? plan : Plans.restricted(grouped, join.outputs());
        }
        Expression condition = Expressions.and(Lists.concat(lifter.lifted, List.of(join.condition(), join.guard())));
        return new Join(join.kind(), join.left(), right, condition, join.mark(), JoinHints.NONE);
    }

    /**
     * The left rows, each with the one row of the right side, or null if that is not a plain aggregate of the rows with
     * certain keys. Groups that no left row asks for are computed too, so the aggregate must not be able to fail.
     */
    private @Nullable Plan joinGroups(Plan left, Plan right, ColumnFactory columns) {
        if (right instanceof Project project) {
            Plan joined = joinGroups(left, project.input(), columns);
            return joined == null
                    ? null
                    : Project.adding(joined, Lists.filter(project.assignments(), a -> !a.isIdentity()));
        }
        if (!(right instanceof Aggregate aggregate)
                || !aggregate.keys().isEmpty()
                || !canSeeMoreRows(aggregate)
                || aggregate.calls().stream().anyMatch(call -> call.function().fallible())) {
            return null;
        }
        Plan rows = lift(aggregate.input());
        if (rows == null) {
            return null;
        }
        Set<Column> inner = Set.copyOf(rows.outputs());
        List<Column> keys =
                lifted.stream().flatMap(each -> keyOf(each, inner).stream()).toList();
        if (keys.isEmpty() || keys.size() < lifted.size()) {
            return null;
        }
        // The general way computes only the groups that are asked for, which a table with keys can go straight to.
        Plan read = rows;
        while (read instanceof Project project) {
            read = project.input();
        }
        if (KeyedScan.of(read).filter(table -> table.canSeek(keys)).isPresent()) {
            return null;
        }
        List<AggregateCall> calls = new ArrayList<>();
        List<Assignment> results = new ArrayList<>();
        for (AggregateCall call : aggregate.calls()) {
            calls.add(call.withOutput(columns.copyOf(call.output())));
            results.add(RowBounds.orResultOfNoRows(call, calls.getLast().output()));
        }
        Plan groups = new Aggregate(rows, keys.stream().distinct().toList(), calls);
        return Project.adding(new Join(JoinKind.LEFT, left, groups, Expressions.and(lifted)), results);
    }

    /** The inner column that the conjunct equates with something from outside. */
    private static Optional<Column> keyOf(Expression conjunct, Set<Column> inner) {
        if (conjunct instanceof Compare(Relation relation, var left, var right) && relation == Relation.EQUAL) {
            boolean keyIsLeft = Conditions.reads(left, inner);
            Expression outside = keyIsLeft ? right : left;
            if ((keyIsLeft ? left : right) instanceof Column key
                    && inner.contains(key)
                    && key.type() instanceof ScalarType
                    && !Conditions.reads(outside, inner)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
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
