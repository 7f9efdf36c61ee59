package dev.pitwall.planner.optimizer.query;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Join;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A conjunct of a join's condition that equates something of each side, and so can be its key.
 *
 * @param nullsMatch whether it is NOT DISTINCT
 */
public record Equality(Expression conjunct, Expression left, Expression right, boolean nullsMatch) {
    public static List<Equality> of(Join join) {
        Set<Column> left = Set.copyOf(join.left().outputs());
        Set<Column> right = Set.copyOf(join.right().outputs());
        return among(Expressions.conjuncts(join.condition()), left::contains, right::contains);
    }

    public static List<Equality> among(
            List<Expression> conjuncts,
            java.util.function.Predicate<Column> isLeft,
            java.util.function.Predicate<Column> isRight) {
        List<Equality> found = new ArrayList<>();
        for (Expression conjunct : conjuncts) {
            boolean nullsMatch = conjunct instanceof NotDistinct;
            if (nullsMatch || (conjunct instanceof Compare compare && compare.relation() == Relation.EQUAL)) {
                List<Expression> operands = Expressions.children(conjunct);
                operands = readsOnly(operands.getFirst(), isRight) ? operands.reversed() : operands;
                if (readsOnly(operands.getFirst(), isLeft) && readsOnly(operands.getLast(), isRight)) {
                    found.add(new Equality(conjunct, operands.getFirst(), operands.getLast(), nullsMatch));
                }
            }
        }
        return found;
    }

    /** What a pair of rows with equal keys must also satisfy. */
    public static List<Expression> residual(Join join, List<Equality> keys) {
        // A key takes NULLs within two structs or arrays for equal, which = does not.
        Set<Expression> settled = new HashSet<>(Lists.map(
                Lists.filter(keys, key -> key.nullsMatch || key.left.type() instanceof ScalarType),
                Equality::conjunct));
        return Lists.filter(Expressions.conjuncts(join.condition()), conjunct -> !settled.contains(conjunct));
    }

    private static boolean readsOnly(Expression operand, java.util.function.Predicate<Column> side) {
        Set<Column> read = Expressions.columnsOf(operand);
        return !read.isEmpty() && read.stream().allMatch(side) && !Expressions.isVolatile(operand);
    }
}
