package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Source;
import org.jspecify.annotations.Nullable;

/** Gives out the groups of one aggregation after another. */
abstract class GroupReader implements Source.Reader {
    private @Nullable Aggregation current;
    private int nextGroup;

    /** The morsel's next complete aggregation, or null if it has no more. The one before is no longer read. */
    abstract @Nullable Aggregation nextAggregation();

    @Override
    public final @Nullable Batch next() {
        while (current == null || nextGroup == current.groupCount()) {
            current = nextAggregation();
            nextGroup = 0;
            if (current == null) {
                return null;
            }
        }
        int start = nextGroup;
        nextGroup = Math.min(start + Batch.MAX_ROWS, current.groupCount());
        return current.output(start, nextGroup);
    }
}
