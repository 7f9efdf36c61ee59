package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some of the columns of a join's two sides, to be put together for pairs of rows. */
final class JoinColumns {
    private final int[] fromLeft;
    private final int[] fromRight;
    /** For each wanted column, its place among the left ones followed by the right ones. */
    private final int[] order;

    JoinColumns(HashJoin join, List<Column> wanted) {
        Schema left = new Schema(join.left().outputs());
        List<Column> leftColumns = Lists.filter(wanted, left::contains);
        List<Column> rightColumns = Lists.filter(wanted, column -> !left.contains(column));
        fromLeft = left.positionsOf(leftColumns);
        fromRight = new Schema(join.right().outputs()).positionsOf(rightColumns);
        order = new Schema(Lists.concat(leftColumns, rightColumns)).positionsOf(wanted);
    }

    /** @param leftRows null for every left row once, in order */
    Batch of(Batch left, int @Nullable [] leftRows, Batch right, int[] rightRows, int count) {
        Batch leftPart = leftRows == null
                ? left.project(fromLeft)
                : left.project(fromLeft).select(leftRows, count);
        Batch rightPart = right.project(fromRight).select(rightRows, count);
        return new Batch(Lists.concat(leftPart.columns(), rightPart.columns()), count).project(order);
    }
}
