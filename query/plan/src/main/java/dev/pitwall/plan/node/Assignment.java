package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;

/** A column and how a projection computes it from its input. */
public record Assignment(Column column, Expression value) {
    public static Assignment identity(Column column) {
        return new Assignment(column, column);
    }

    public boolean isIdentity() {
        return column.equals(value);
    }
}
