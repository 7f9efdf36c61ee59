package dev.pitwall.plan.node;

import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.expression.Column;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One function of a {@link Plan.Window}. LAG and LEAD have a frame of one row, and may have their default as a second
 * argument. A percentile's window is in the order of its argument.
 *
 * @param filter a BOOL column; only the rows of a frame where it is TRUE count. IGNORE NULLS is such a filter
 */
public record WindowCall(
        Column output,
        Callee callee,
        List<Column> arguments,
        @Nullable Column filter,
        Frame frame) {
    public sealed interface Callee {
        String name();
    }

    public record Aggregate(AggregateFunction function) implements Callee {
        @Override
        public String name() {
            return function.name();
        }
    }

    /** @param constant NTILE's buckets, NTH_VALUE's row or a percentile's fraction */
    public record Analytic(
            WindowFunction function, @Nullable BigDecimal constant) implements Callee {
        @Override
        public String name() {
            return function.name();
        }
    }

    /** The arguments, and then the filter. */
    public List<Column> inputs() {
        return filter == null ? arguments : Lists.concat(arguments, List.of(filter));
    }

    public boolean fallible() {
        return frame.byValue() || (callee instanceof Aggregate(AggregateFunction function) && function.fallible());
    }

    public static WindowCall rowNumber(Column output) {
        return new WindowCall(output, new Analytic(WindowFunction.ROW_NUMBER, null), List.of(), null, Frame.WHOLE);
    }
}
