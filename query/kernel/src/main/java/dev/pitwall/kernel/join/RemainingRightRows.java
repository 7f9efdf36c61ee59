package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.SlicedSource;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;

/** The right rows that a join gives once every left row has been seen: the unmatched, or for a semi join the rest. */
final class RemainingRightRows extends SlicedSource {
    private final JoinStage stage;
    private final boolean wantsMatched;
    private final JoinColumns outputs;
    private final Batch nullLeftRow;

    RemainingRightRows(HashJoin join, JoinStage stage) {
        this.stage = stage;
        this.wantsMatched = join.kind() == JoinKind.RIGHT_SEMI;
        this.outputs = new JoinColumns(join, join.outputs());
        this.nullLeftRow =
                new Batch(Lists.map(join.left().outputs(), each -> Vector.constant(each.type(), null, 1)), 1);
    }

    @Override
    protected int compute() {
        return stage.remainingRowCount();
    }

    @Override
    protected Batch slice(int start, int end) {
        JoinTable table = stage.table();
        int[] rows = new int[end - start];
        int count = 0;
        for (int row = start; row < end; row++) {
            rows[count] = row;
            count += table.matched()[row] == wantsMatched ? 1 : 0;
        }
        return outputs.of(nullLeftRow, Rows.zeros(count), table.rows(), rows, count);
    }
}
