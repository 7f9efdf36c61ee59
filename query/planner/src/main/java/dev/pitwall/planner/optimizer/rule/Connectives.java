package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Simplifies an AND or an OR whose operands are simple already. */
final class Connectives {
    private Connectives() {}

    static Expression simplify(Expression connective) {
        boolean isOr = connective instanceof Or;
        Literal decisive = isOr ? Literal.TRUE : Literal.FALSE;
        Literal neutral = isOr ? Literal.FALSE : Literal.TRUE;
        List<Expression> operands = new ArrayList<>();
        Set<Expression> seen = new HashSet<>();
        for (Expression child : Expressions.children(connective)) {
            for (Expression operand :
                    child.getClass() == connective.getClass() ? Expressions.children(child) : List.of(child)) {
                if (decisive.equals(operand)) {
                    return decisive;
                }
                if (!neutral.equals(operand) && (seen.add(operand) || Expressions.isVolatile(operand))) {
                    operands.add(operand);
                }
            }
        }
        return isOr ? factored(withInLists(operands)) : Expressions.and(operands);
    }

    /** {@code x = 1 OR x = 2} is {@code x IN (1, 2)}, which is one look-up however long it gets. */
    private static List<Expression> withInLists(List<Expression> alternatives) {
        Map<Column, List<Expression>> candidates = new LinkedHashMap<>();
        List<Expression> others = new ArrayList<>();
        for (Expression alternative : alternatives) {
            if (alternative instanceof Compare(Relation relation, Column column, Expression.Constant value)
                    && relation == Relation.EQUAL) {
                candidates.computeIfAbsent(column, _ -> new ArrayList<>()).add(value);
            } else {
                others.add(alternative);
            }
        }
        List<Expression> tests = Lists.map(
                candidates.entrySet(),
                each -> each.getValue().size() == 1
                        ? new Compare(
                                Relation.EQUAL, each.getKey(), each.getValue().getFirst())
                        : new InList(each.getKey(), each.getValue()));
        return Lists.concat(tests, others);
    }

    /** {@code (a AND x) OR (a AND y)} is {@code a AND (x OR y)}, where {@code a} may be a join's key. */
    private static Expression factored(List<Expression> alternatives) {
        if (alternatives.size() < 2) {
            return Expressions.or(alternatives);
        }
        Set<Expression> common = new LinkedHashSet<>(Expressions.conjuncts(alternatives.getFirst()));
        common.removeIf(Expressions::isVolatile);
        for (int i = 1; i < alternatives.size() && !common.isEmpty(); i++) {
            common.retainAll(new HashSet<>(Expressions.conjuncts(alternatives.get(i))));
        }
        if (common.isEmpty()) {
            return new Or(alternatives);
        }
        List<Expression> rests = Lists.map(
                alternatives,
                alternative -> Expressions.and(
                        Lists.filter(Expressions.conjuncts(alternative), each -> !common.contains(each))));
        return Expressions.and(Lists.concat(common, List.of(simplify(new Or(rests)))));
    }
}
