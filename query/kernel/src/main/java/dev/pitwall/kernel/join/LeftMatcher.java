package dev.pitwall.kernel.join;

import static dev.pitwall.kernel.join.JoinTable.NO_ROW;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The joins that only ask whether a left row has a match: semi, anti and mark. */
final class LeftMatcher {
    private final JoinKind kind;
    private final Probe probe;
    private final int[] outputs;
    private long[] marks = {};
    private int[] rows = {};

    LeftMatcher(HashJoin join, Probe probe) {
        this.kind = join.kind();
        this.probe = probe;
        List<Column> available = new ArrayList<>(join.left().outputs());
        if (join.mark() != null) {
            available.add(join.mark());
        }
        this.outputs = new Schema(available).positionsOf(join.outputs());
    }

    Batch match(Batch left) {
        int rowCount = left.rowCount();
        int room = probe.start(left);
        marks = Scratch.longs(marks, rowCount);
        rows = Scratch.ints(rows, rowCount);
        for (int row = 0; row < rowCount; row++) {
            marks[row] = ~(long) probe.candidates[row] >>> 63;
        }
        if (probe.hasResidual()) {
            testCandidates(left, room);
        }
        if (probe.earlierMatches != null) {
            combine(probe.earlierMatches, rowCount);
        }
        if (!probe.isLastPart) {
            return new Batch(List.of(), 0);
        }
        if (kind == JoinKind.MARK) {
            Vector mark = new LongVector(ScalarType.BOOL, marks, null, rowCount);
            return new Batch(Lists.concat(left.columns(), List.of(mark)), rowCount).project(outputs);
        }
        int count = listRows(kind == JoinKind.SEMI ? 1 : 0, rowCount);
        return count == rowCount ? left.project(outputs) : left.project(outputs).select(rows, count);
    }

    private void combine(BitSet earlier, int rowCount) {
        for (int row = 0; row < rowCount; row++) {
            if (marks[row] == 1 || earlier.get(row)) {
                marks[row] = 1;
                earlier.set(row);
            }
        }
    }

    private int listRows(int mark, int rowCount) {
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            rows[count] = row;
            count += (int) marks[row] ^ mark ^ 1;
        }
        return count;
    }

    /** Goes in rounds, each with a few candidates of every row still open, so that a row stops at its first match. */
    private void testCandidates(Batch left, int room) {
        int[] candidates = probe.candidates;
        int openCount = listRows(1, left.rowCount());
        Arrays.fill(marks, 0, left.rowCount(), 0);
        while (openCount > 0) {
            int perRow = room / openCount;
            int pairCount = 0;
            for (int i = 0; i < openCount; i++) {
                int row = rows[i];
                for (int taken = 0; taken < perRow && candidates[row] != NO_ROW; taken++) {
                    probe.leftRows[pairCount] = row;
                    probe.rightRows[pairCount++] = candidates[row];
                    candidates[row] = probe.table.nextRow(candidates[row]);
                }
            }
            for (int pair = probe.test(left, pairCount) - 1; pair >= 0; pair--) {
                marks[probe.leftRows[pair]] = 1;
            }
            int stillOpen = 0;
            for (int i = 0; i < openCount; i++) {
                if (marks[rows[i]] == 0 && candidates[rows[i]] != NO_ROW) {
                    rows[stillOpen++] = rows[i];
                }
            }
            openCount = stillOpen;
        }
    }
}
