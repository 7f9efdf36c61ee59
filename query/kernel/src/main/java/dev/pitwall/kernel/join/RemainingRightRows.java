package dev.pitwall.kernel.join;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.SlicedSource;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The right rows that a join gives once every left row has been seen: the unmatched, or for a semi join the rest. */
final class RemainingRightRows extends SlicedSource {
    private final Supplier<@Nullable JoinTable> tables;
    private final boolean wantsMatched;
    private final JoinColumns outputs;
    private final Batch nullLeftRow;

    /** @param tables gives null if there are no right rows to consider */
    RemainingRightRows(HashJoin join, Supplier<@Nullable JoinTable> tables) {
        this.tables = tables;
        this.wantsMatched = join.kind() == JoinKind.RIGHT_SEMI;
        this.outputs = new JoinColumns(join, join.outputs());
        this.nullLeftRow =
                new Batch(Lists.map(join.left().outputs(), each -> Vector.constant(each.type(), null, 1)), 1);
    }

    static boolean areGivenBy(HashJoin join) {
        return join.kind().keepsUnmatchedRight() || join.kind() == JoinKind.RIGHT_SEMI;
    }

    @Override
    protected int compute() {
        JoinTable table = tables.get();
        return table == null ? 0 : table.rows().rowCount();
    }

    @Override
    protected Batch slice(int start, int end) {
        JoinTable table = requireNonNull(tables.get());
        int[] rows = new int[end - start];
        int count = 0;
        for (int row = start; row < end; row++) {
            rows[count] = row;
            count += table.matched()[row] == wantsMatched ? 1 : 0;
        }
        return outputs.of(nullLeftRow, Rows.zeros(count), table.rows(), rows, count);
    }
}
