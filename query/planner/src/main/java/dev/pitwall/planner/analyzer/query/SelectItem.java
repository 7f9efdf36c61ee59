package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.typing.Operand;

/** One column of a SELECT list, as the clauses after it work on it. */
final class SelectItem {
    private final String name;
    private final Operand operand;
    private final Column output;
    private final boolean aggregates;
    private final boolean windows;
    private Expression value;
    private boolean blanked;

    /** The last two say whether it holds a call of an aggregate function, and of a window function. */
    SelectItem(String name, Operand operand, Column output, boolean aggregates, boolean windows) {
        this.windows = windows;
        this.name = name;
        this.operand = operand;
        this.output = output;
        this.aggregates = aggregates;
        this.value = operand.expression();
    }

    /** Empty if it has none. */
    String name() {
        return name;
    }

    Span span() {
        return operand.span();
    }

    boolean aggregates() {
        return aggregates;
    }

    boolean windows() {
        return windows;
    }

    Column output() {
        return output;
    }

    /** What is left to compute: at first the expression as written, over the FROM clause and the aggregates. */
    Expression value() {
        return value;
    }

    /** Records that an earlier step computes the item, as GROUP BY does for a key. */
    void computedAs(Column column) {
        value = column;
    }

    /** Records that a grouping set may make it NULL, so that even a literal is no longer a constant. */
    void mayBeBlanked() {
        blanked = true;
    }

    /** The expression as written, which tells two items apart. */
    Expression written() {
        return operand.expression();
    }

    Rowset.Output toOutput() {
        return new Rowset.Output(
                name, output, blanked ? new Operand.Computed(output, span()) : operand.readFrom(output));
    }
}
