package dev.pitwall.plan.node;

import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate of an {@link Plan.Aggregate}. Its modifiers apply in the order in which they stand here.
 *
 * @param filter a BOOL column; only rows where it is TRUE count. IGNORE NULLS is such a filter
 * @param distinct whether rows with equal arguments count once
 * @param limit the most rows that count, or {@link #NO_LIMIT}
 */
public record AggregateCall(
        Column output,
        AggregateFunction function,
        List<Column> arguments,
        @Nullable Column filter,
        boolean distinct,
        List<SortKey> order,
        long limit) {
    public static final long NO_LIMIT = Long.MAX_VALUE;

    public AggregateCall(Column output, AggregateFunction function, List<Column> arguments) {
        this(output, function, arguments, null, false, List.of(), NO_LIMIT);
    }

    /** Whether a group's rows must all be at hand before the function sees the first. */
    public boolean collects() {
        return distinct || isOrderedOrLimited();
    }

    public boolean isOrderedOrLimited() {
        return !order.isEmpty() || limit != NO_LIMIT;
    }

    /** What it gives for no rows: NULL for most functions, and 0 for a count. */
    public Expression.Literal resultOfNoRows() {
        Accumulator accumulator = function.newAccumulator();
        accumulator.grow(1);
        return new Expression.Literal(output.type(), accumulator.results(0, 1).get(0));
    }

    public AggregateCall withOutput(Column column) {
        return new AggregateCall(column, function, arguments, filter, distinct, order, limit);
    }

    /** The arguments, and then the columns of the order. */
    public List<Column> inputs() {
        return Lists.concat(arguments, Lists.map(order, SortKey::column));
    }
}
