package dev.pitwall.planner.optimizer.query;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.ScalarFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import java.util.Collections;
import java.util.Set;

/** What the passes ask of conditions. */
public final class Conditions {
    private Conditions() {}

    /** A condition that passes every row that this one passes or fails on, and never fails itself. */
    public static Expression lenient(Expression condition) {
        return Expressions.isFallible(condition) ? new IfError(condition, Literal.TRUE) : condition;
    }

    /**
     * Whether it may be tested before a join that could drop the row. An equality that could be a join's key may, even
     * if it can fail: without it the join would have to pair every row with every other.
     */
    public static boolean mayPrecedeJoin(Expression condition) {
        if (condition instanceof Compare(Relation relation, var left, var right) && relation == Relation.EQUAL) {
            Set<Column> leftColumns = Expressions.columnsOf(left);
            Set<Column> rightColumns = Expressions.columnsOf(right);
            if (!leftColumns.isEmpty() && !rightColumns.isEmpty() && Collections.disjoint(leftColumns, rightColumns)) {
                return true;
            }
        }
        return !Expressions.isFallible(condition);
    }

    public static boolean reads(Expression expression, Set<Column> columns) {
        return !Collections.disjoint(columns, Expressions.columnsOf(expression));
    }

    /** Whether the condition cannot be TRUE when all the given columns are NULL. */
    public static boolean rejectsNulls(Expression condition, Set<Column> columns) {
        return switch (condition) {
            case And(var operands) -> operands.stream().anyMatch(operand -> rejectsNulls(operand, columns));
            case Or(var operands) -> operands.stream().allMatch(operand -> rejectsNulls(operand, columns));
            case Not(IsNull(var operand)) -> isNullWith(operand, columns);
            default -> isNullWith(condition, columns);
        };
    }

    private static boolean isNullWith(Expression expression, Set<Column> columns) {
        return switch (expression) {
            case Column column -> columns.contains(column);
            case InList in -> isNullWith(in.value(), columns);
            case Call call
            when call.function().parameters().stream().anyMatch(ScalarFunction.Parameter::nullable) -> false;
            case Call _, Compare _, Not _, GetField _ ->
                Expressions.children(expression).stream().anyMatch(operand -> isNullWith(operand, columns));
            default -> false;
        };
    }

    /** Whether values of the type that are equal are the same in every way, unlike 0.0 and -0.0. */
    public static boolean equalMeansSame(Type type) {
        return type instanceof ScalarType && !ScalarType.isFloat(type) && type != ScalarType.INTERVAL;
    }

    /** The expression's size in nodes, counted no further than just past {@code limit}. */
    public static int sizeUpTo(Expression expression, int limit) {
        int size = 1;
        for (Expression child : Expressions.children(expression)) {
            if (size > limit) {
                break;
            }
            size += sizeUpTo(child, limit - size);
        }
        return size;
    }
}
