package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.window.Percentiles;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.node.WindowCall;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that take their result from one row of the frame, or from between two. */
final class Navigation implements FrameFunction {
    private static final int NONE = -1;

    private final WindowFunction function;
    private final BigDecimal constant;
    private final PagedVector values;

    /** The result where the frame has no such row. */
    private final @Nullable Object missing;

    Navigation(WindowCall.Analytic call, List<PagedVector> arguments) {
        this.function = call.function();
        this.constant = call.constant() == null ? BigDecimal.ONE : call.constant();
        this.values = arguments.getFirst();
        this.missing = arguments.size() > 1 ? arguments.get(1).get(0) : null;
    }

    @Override
    public Vector over(Ranges frames) {
        return function.isPercentile() ? percentiles(frames) : picked(frames);
    }

    /** A row that many frames pick is read, and perhaps copied, once. */
    private Vector picked(Ranges frames) {
        int count = frames.count();
        long skipped = constant.longValueExact() - 1;
        int[] picks = new int[count];
        int[] ids = new int[count];
        int found = 0;
        boolean anyMissing = false;
        for (int i = 0; i < count; i++) {
            if (skipped < frames.ends[i] - frames.starts[i]) {
                int row = function == WindowFunction.LAST_VALUE ? frames.ends[i] - 1 : frames.starts[i] + (int) skipped;
                if (found == 0 || picks[found - 1] != row) {
                    picks[found++] = row;
                }
                ids[i] = found - 1;
            } else {
                ids[i] = NONE;
                anyMissing = true;
            }
        }
        Vector picked = values.select(picks, found);
        if (!anyMissing) {
            return found == count ? picked : picked.select(ids, count);
        }
        VectorBuilder results = VectorBuilder.of(values.type());
        results.append(picked);
        results.appendValue(missing);
        for (int i = 0; i < count; i++) {
            ids[i] = ids[i] == NONE ? found : ids[i];
        }
        return results.build().select(ids, count);
    }

    private Vector percentiles(Ranges frames) {
        VectorBuilder results = VectorBuilder.of(values.type());
        for (int i = 0; i < frames.count(); i++) {
            results.appendValue(percentile(frames.starts[i], frames.ends[i]));
        }
        return results.build();
    }

    private @Nullable Object percentile(int start, int end) {
        if (start == end) {
            return null;
        }
        return function == WindowFunction.PERCENTILE_CONT
                ? Percentiles.continuous(constant, values.type(), i -> values.get(start + i), end - start)
                : values.get(start + Percentiles.discretePosition(constant, end - start));
    }
}
