package dev.pitwall.plan.expression;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.ScalarFunction;
import dev.pitwall.plan.node.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. Wherever operands are compared or are alternatives, they have one type. */
public sealed interface Expression
        permits Column,
                Expression.Constant,
                Expression.Call,
                Expression.Condition,
                Expression.Case,
                Expression.Coalesce,
                Expression.IfError,
                Expression.Let,
                Expression.MakeArray,
                Expression.MakeStruct,
                Expression.GetField,
                Expression.Subquery {
    Type type();

    /** The expressions that are always BOOL. */
    sealed interface Condition extends Expression {
        @Override
        default Type type() {
            return ScalarType.BOOL;
        }
    }

    /** One value for all the rows of an execution. It takes no work, and cannot fail. */
    sealed interface Constant extends Expression {
        default @Nullable Object valueIn(Environment environment) {
            return switch (this) {
                case Literal literal -> literal.value();
                case Late late -> environment.lateValues().get(late.slot());
            };
        }
    }

    /**
     * A constant that each execution gives anew, in {@link Environment#lateValues}: a parameter, CURRENT_TIMESTAMP, or
     * something that is computed from those alone. See {@link Constants}.
     */
    record Late(Type type, int slot) implements Constant {}

    record Literal(Type type, @Nullable Object value) implements Constant {
        public static final Literal TRUE = new Literal(ScalarType.BOOL, true);
        public static final Literal FALSE = new Literal(ScalarType.BOOL, false);

        public static Literal of(long value) {
            return new Literal(ScalarType.INT64, value);
        }

        public static Literal nullOf(Type type) {
            return new Literal(type, null);
        }
    }

    /** A function, an operator or a cast. */
    record Call(ScalarFunction function, List<Expression> arguments, Type type) implements Expression {}

    /** NULL if either side is. With a NaN, only {@code !=} holds. Structs and arrays compare part by part. */
    record Compare(Relation relation, Expression left, Expression right) implements Condition {}

    /** IS NOT DISTINCT FROM: whether GROUP BY would put the two together. Never NULL. */
    record NotDistinct(Expression left, Expression right) implements Condition {}

    /** The OR of {@code value = candidate} over the candidates, with {@code value} evaluated once. */
    record InList(Expression value, List<Expression> candidates) implements Condition {}

    record IsNull(Expression operand) implements Condition {}

    record Not(Expression operand) implements Condition {}

    /** An operand's error is raised only if no other operand is FALSE, so their order has no meaning. */
    record And(List<Expression> operands) implements Condition {}

    /** An operand's error is raised only if no other operand is TRUE. */
    record Or(List<Expression> operands) implements Condition {}

    /** The result of the first branch whose condition is TRUE. Nothing after that is evaluated. */
    record Case(List<When> branches, Expression otherwise) implements Expression {
        public static Case of(Expression condition, Expression result, Expression otherwise) {
            return new Case(List.of(new When(condition, result)), otherwise);
        }

        @Override
        public Type type() {
            return otherwise.type();
        }
    }

    record When(Expression condition, Expression result) {}

    /** The first operand that is not NULL. Nothing after it is evaluated. */
    record Coalesce(List<Expression> operands) implements Expression {
        @Override
        public Type type() {
            return operands.getFirst().type();
        }
    }

    /** {@code attempt}, or {@code fallback} if evaluating it raises OUT_OF_RANGE. */
    record IfError(Expression attempt, Expression fallback) implements Expression {
        @Override
        public Type type() {
            return attempt.type();
        }
    }

    /**
     * Evaluates {@code value} once, and then {@code body}, which reads it as {@code variable}. It serves forms that
     * use an operand twice, and keeps the errors of a {@code SAFE.} call's arguments outside its {@link IfError}.
     */
    record Let(Column variable, Expression value, Expression body) implements Expression {
        @Override
        public Type type() {
            return body.type();
        }
    }

    record MakeArray(List<Expression> elements, ArrayType type) implements Expression {}

    record MakeStruct(List<Expression> fields, StructType type) implements Expression {}

    record GetField(Expression struct, int index) implements Expression {
        @Override
        public Type type() {
            return ((StructType) struct.type()).fields().get(index).type();
        }
    }

    /**
     * A query within an expression. It may read any column in scope where the expression stands, however many queries
     * out. The optimizer turns every one into a join, so the kernel sees none.
     */
    sealed interface Subquery extends Expression {
        Plan plan();
    }

    /** The plan's one column: NULL for no row, and an error for several. */
    record ScalarSubquery(Plan plan) implements Subquery {
        @Override
        public Type type() {
            return plan.outputs().getFirst().type();
        }
    }

    record Exists(Plan plan) implements Subquery, Condition {}

    /** Like {@link InList}, over the plan's one column. */
    record InSubquery(Expression value, Plan plan) implements Subquery, Condition {}
}
