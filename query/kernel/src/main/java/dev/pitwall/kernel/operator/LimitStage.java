package dev.pitwall.kernel.operator;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.plan.node.Plan;

/** LIMIT and OFFSET. It runs on one thread, and counts on from one pipeline of a union to the next. */
public final class LimitStage implements Stage {
    private long toSkip;
    private long toKeep;

    public LimitStage(Plan.Limit node) {
        toSkip = node.offset();
        toKeep = node.count();
    }

    @Override
    public boolean prepare() {
        return toKeep > 0;
    }

    @Override
    public Operator newOperator() {
        return Operator.mapping(this::cut, () -> toKeep == 0);
    }

    private Batch cut(Batch input) {
        int start = (int) Math.min(toSkip, input.rowCount());
        int count = (int) Math.min(toKeep, input.rowCount() - start);
        toSkip -= start;
        toKeep -= count;
        return input.slice(start, start + count);
    }
}
