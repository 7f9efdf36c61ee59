package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Deals the conjuncts above a join, and those of its own condition, out to its two sides. */
final class JoinPushdown {
    private final Side left;
    private final Side right;

    private static final class Side {
        private final Set<Column> columns;
        private final List<Expression> conjuncts = new ArrayList<>();
        private Set<Column> foreign = Set.of();

        Side(Plan plan) {
            columns = Set.copyOf(plan.outputs());
        }

        boolean canTest(Expression conjunct) {
            return !Conditions.reads(conjunct, foreign) && !Expressions.isVolatile(conjunct);
        }

        /** Takes as much of the conjunct as it can test, and returns whether that is all of it. */
        boolean take(Expression conjunct) {
            if (!canTest(conjunct)) {
                takeImplied(conjunct);
                return false;
            }
            boolean whole = Conditions.mayPrecedeJoin(conjunct);
            conjuncts.add(whole ? conjunct : Conditions.lenient(conjunct));
            return whole;
        }

        /** From {@code (a AND x) OR (b AND y)} follows {@code a OR b}. */
        private void takeImplied(Expression conjunct) {
            if (conjunct instanceof Or(List<Expression> alternatives)) {
                List<Expression> parts = Lists.map(
                        alternatives,
                        alternative ->
                                Expressions.and(Lists.filter(Expressions.conjuncts(alternative), this::canTest)));
                if (!parts.contains(Literal.TRUE)) {
                    conjuncts.add(Conditions.lenient(new Or(parts)));
                }
            }
        }
    }

    private JoinPushdown(Join join) {
        left = new Side(join.left());
        right = new Side(join.right());
        right.foreign = left.columns;
        left.foreign =
                join.mark() == null ? right.columns : Set.copyOf(Lists.concat(right.columns, List.of(join.mark())));
    }

    static Plan push(Join join, List<Expression> above) {
        return new JoinPushdown(join).deal(join, above);
    }

    private Plan deal(Join join, List<Expression> above) {
        JoinKind kind = strengthened(join.kind(), above);
        boolean inner = kind == JoinKind.INNER;
        List<Expression> own = Expressions.conjuncts(join.condition());
        List<Expression> staying = new ArrayList<>();
        for (Expression conjunct : inner ? List.<Expression>of() : above) {
            // A filter on a side whose rows all come out, and are never made up of NULLs, can as well come first.
            boolean toLeft = kind.outputsLeft() && !kind.keepsUnmatchedRight() && left.take(conjunct);
            boolean toRight = !toLeft && kind.outputsRight() && !kind.keepsUnmatchedLeft() && right.take(conjunct);
            if (!toLeft && !toRight) {
                staying.add(conjunct);
            }
        }
        List<Expression> condition = new ArrayList<>();
        for (Expression conjunct : new LinkedHashSet<>(inner ? Lists.concat(own, above) : own)) {
            // The condition can drop a side's rows early if those that it rejects do not come out anyway.
            boolean toLeft = !kind.keepsUnmatchedLeft() && left.take(conjunct);
            boolean toRight = !toLeft && !kind.keepsUnmatchedRight() && right.take(conjunct);
            if (!toLeft && !toRight) {
                condition.add(conjunct);
            }
        }
        carryAcross(condition, kind);
        Plan joined = new Join(
                kind,
                PredicatePushdown.push(join.left(), left.conjuncts),
                PredicatePushdown.push(join.right(), right.conjuncts),
                Expressions.and(condition),
                join.mark(),
                join.hints());
        return Plans.filtered(joined, staying);
    }

    /** An outer join need not make up rows that a filter above it rejects. */
    private JoinKind strengthened(JoinKind kind, List<Expression> above) {
        if (kind != JoinKind.LEFT && kind != JoinKind.RIGHT && kind != JoinKind.FULL) {
            return kind;
        }
        Expression filter = Expressions.and(above);
        boolean keepsLeft = kind.keepsUnmatchedLeft() && !Conditions.rejectsNulls(filter, right.columns);
        boolean keepsRight = kind.keepsUnmatchedRight() && !Conditions.rejectsNulls(filter, left.columns);
        if (keepsLeft) {
            return keepsRight ? JoinKind.FULL : JoinKind.LEFT;
        }
        return keepsRight ? JoinKind.RIGHT : JoinKind.INNER;
    }

    /** From {@code a = b} and {@code a < 5} follows {@code b < 5}, for the rows that can match. */
    private void carryAcross(List<Expression> condition, JoinKind kind) {
        List<Expression> fromLeft = List.copyOf(left.conjuncts);
        List<Expression> fromRight = List.copyOf(right.conjuncts);
        for (Expression conjunct : condition) {
            if (conjunct instanceof Compare(Relation relation, Column a, Column b) && relation == Relation.EQUAL) {
                Column leftKey = left.columns.contains(a) ? a : b;
                Column rightKey = leftKey == a ? b : a;
                if (left.columns.contains(leftKey) && right.columns.contains(rightKey)) {
                    if (!kind.keepsUnmatchedRight()) {
                        right.conjuncts.addAll(restated(fromLeft, leftKey, rightKey));
                    }
                    if (!kind.keepsUnmatchedLeft()) {
                        left.conjuncts.addAll(restated(fromRight, rightKey, leftKey));
                    }
                }
            }
        }
    }

    private static List<Expression> restated(List<Expression> conjuncts, Column from, Column to) {
        List<Expression> restated = new ArrayList<>();
        for (Expression conjunct : conjuncts) {
            List<Expression> operands = Expressions.children(conjunct);
            if ((conjunct instanceof Compare || conjunct instanceof InList)
                    && operands.getFirst().equals(from)
                    && operands.stream().skip(1).allMatch(Expression.Constant.class::isInstance)) {
                restated.add(Expressions.substitute(conjunct, Map.of(from, to)));
            }
        }
        return restated;
    }
}
