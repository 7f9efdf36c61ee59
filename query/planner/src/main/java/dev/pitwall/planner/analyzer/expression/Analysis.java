package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Constant;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Parameters;
import java.util.function.UnaryOperator;

/** What all the parts of one statement share. */
public record Analysis(ColumnFactory columns, Coercion coercion, Parameters parameters, Constants constants) {
    public Analysis(Parameters parameters, Constants constants) {
        this(new ColumnFactory(), new Coercion(constants), parameters, constants);
    }

    /** Builds an expression that may use {@code value} many times, yet evaluates it once. */
    public Expression reusing(Expression value, UnaryOperator<Expression> body) {
        if (isTrivial(value)) {
            return body.apply(value);
        }
        Column variable = columns.create("value", value.type());
        return new Let(variable, value, body.apply(variable));
    }

    /** Whether it is a constant, a column or a field of one, which takes no work and cannot fail. */
    public static boolean isTrivial(Expression expression) {
        return expression instanceof Constant
                || expression instanceof Column
                || (expression instanceof GetField field && isTrivial(field.struct()));
    }

    /** Whether it reads no column and holds no subquery, so that {@link #evaluate} takes it. */
    public static boolean isSelfContained(Expression expression) {
        return Expressions.columnsOf(expression).isEmpty()
                && !Expressions.contains(expression, Subquery.class::isInstance);
    }

    /** The value of what must be a constant. A plan that is kept then serves that value alone. */
    public Literal evaluate(Expression expression, String subject, Span span) {
        return constants.settle(fold(expression, subject, span));
    }

    /** What must be a constant, for a caller that need not know its value. */
    public Constant fold(Expression expression, String subject, Span span) {
        if (Expressions.contains(expression, Subquery.class::isInstance)) {
            throw SqlException.invalid(subject + " must be a constant, and cannot hold a subquery")
                    .at(span);
        }
        if (!isSelfContained(expression)) {
            throw SqlException.invalid(subject + " must be a constant").at(span);
        }
        try {
            return constants.fold(expression);
        } catch (SqlException e) {
            throw e.at(span);
        }
    }
}
