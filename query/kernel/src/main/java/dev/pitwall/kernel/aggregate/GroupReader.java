package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Source;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives out the groups of one aggregation for each morsel. */
final class GroupReader implements Source.Reader {
    private final IntFunction<Aggregation> morsels;
    private @Nullable Aggregation aggregation;
    private int nextGroup;

    GroupReader(IntFunction<Aggregation> morsels) {
        this.morsels = morsels;
    }

    @Override
    public void start(int morsel) {
        aggregation = morsels.apply(morsel);
        nextGroup = 0;
    }

    @Override
    public @Nullable Batch next() {
        if (aggregation == null) {
            return null;
        }
        int start = nextGroup;
        nextGroup = Math.min(start + Batch.MAX_ROWS, aggregation.groupCount());
        return start < nextGroup ? aggregation.output(start, nextGroup) : null;
    }

    @Override
    public void close() {
        if (aggregation != null) {
            aggregation.close();
        }
    }
}
