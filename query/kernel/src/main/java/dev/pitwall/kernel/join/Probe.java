package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.expression.LazyBatch;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every kind of join does with a batch of left rows: find candidates, list pairs, test them. For one thread. */
final class Probe {
    final JoinTable table;
    /** For each left row, the next right row with its key that has not been paired with it. */
    int[] candidates = {};

    int[] leftRows = {};
    int[] rightRows = {};

    /** If the table has only a part of the right rows: the rows of the left batch that matched in the parts so far. */
    @Nullable
    BitSet earlierMatches;
    /** Whether a left row that has had no match will have no other chance. */
    boolean isLastPart = true;

    private final Place place;
    private final KeyIndex.Finder finder;
    private final int[] leftKeys;
    private final JoinColumns residualColumns;
    private final @Nullable RowFilter residual;

    Probe(HashJoin join, JoinTable table, Place place) {
        this.table = table;
        this.place = place;
        this.finder = table.newFinder();
        this.leftKeys = new Schema(join.left().outputs()).positionsOf(Lists.map(join.keys(), JoinKey::left));
        List<Column> read = List.copyOf(Expressions.columnsOf(join.residual()));
        this.residualColumns = new JoinColumns(join, read);
        this.residual = Expression.Literal.TRUE.equals(join.residual())
                ? null
                : new RowFilter(join.residual(), new Schema(read), place);
    }

    boolean hasResidual() {
        return residual != null;
    }

    /** Finds each row's first candidate, and returns how many pairs the two lists have room for. */
    int start(Batch left) {
        int count = left.rowCount();
        candidates = Scratch.ints(candidates, count);
        finder.find(left.project(leftKeys), candidates);
        table.toFirstRows(candidates, count);
        int room = table.hasUniqueKeys()
                ? count
                : (int) Math.min(Batch.MAX_ROWS, (long) count * table.rows().rowCount());
        leftRows = Scratch.ints(leftRows, room);
        rightRows = Scratch.ints(rightRows, room);
        return room;
    }

    /** Drops those of the first {@code count} pairs that fail the residual condition, and returns how many are left. */
    int test(Batch left, int count) {
        place.checkCancelled();
        if (residual == null || count == 0) {
            return count;
        }
        LazyBatch pairs = LazyBatch.of(residualColumns.of(left, leftRows, table.rows(), rightRows, count));
        residual.apply(pairs);
        int[] kept = pairs.rows();
        for (int i = 0; i < pairs.count(); i++) {
            leftRows[i] = leftRows[kept[i]];
            rightRows[i] = rightRows[kept[i]];
        }
        return pairs.count();
    }
}
