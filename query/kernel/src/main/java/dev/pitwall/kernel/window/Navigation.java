package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.window.Percentiles;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.node.WindowCall;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The functions that take their result from one row of the frame, or from between two. */
final class Navigation implements FrameFunction {
    private static final int NONE = -1;

    private final WindowFunction function;
    private final BigDecimal constant;
    private final Vector values;
    private final @Nullable Vector defaults;
    private int position;

    Navigation(WindowCall.Analytic call, Batch arguments) {
        this.function = call.function();
        this.constant = call.constant() == null ? BigDecimal.ONE : call.constant();
        this.values = arguments.column(0);
        this.defaults = arguments.columns().size() > 1 ? arguments.column(1) : null;
    }

    @Override
    public Vector over(Ranges frames) {
        return function.isPercentile() ? percentiles(frames) : picked(frames);
    }

    private Vector picked(Ranges frames) {
        int count = frames.count();
        long skipped = constant.longValueExact() - 1;
        int[] picks = new int[count];
        int[] ids = new int[count];
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (skipped < frames.ends[i] - frames.starts[i]) {
                picks[found] =
                        function == WindowFunction.LAST_VALUE ? frames.ends[i] - 1 : frames.starts[i] + (int) skipped;
                ids[i] = found++;
            } else {
                ids[i] = NONE;
            }
        }
        int first = position;
        position += count;
        if (found == count) {
            return values.select(picks, count);
        }
        VectorBuilder results = VectorBuilder.of(values.type());
        results.append(values, picks, found);
        for (int i = 0; i < count; i++) {
            if (ids[i] == NONE) {
                ids[i] = results.size();
                results.appendValue(defaults == null ? null : defaults.get(first + i));
            }
        }
        return results.build().select(ids, count);
    }

    /** A frame is a whole partition, so its result is worked out once. */
    private Vector percentiles(Ranges frames) {
        Ranges distinct = new Ranges(frames.count());
        int[] ids = new int[frames.count()];
        Arrays.setAll(ids, i -> distinct.addUnlessRepeated(frames.starts[i], frames.ends[i]));
        VectorBuilder results = VectorBuilder.of(values.type());
        for (int i = 0; i < distinct.count(); i++) {
            results.appendValue(percentile(distinct.starts[i], distinct.ends[i]));
        }
        return results.build().select(ids, ids.length);
    }

    private @Nullable Object percentile(int start, int end) {
        if (start == end) {
            return null;
        }
        return function == WindowFunction.PERCENTILE_CONT
                ? Percentiles.continuous(constant, values, start, end)
                : values.get(start + Percentiles.discretePosition(constant, end - start));
    }
}
