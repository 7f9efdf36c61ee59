package dev.pitwall.kernel.join;

import static dev.pitwall.kernel.join.JoinTable.NO_ROW;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The joins that give pairs of rows: inner, outer and single. Output keeps the order of the left rows. */
final class PairingOperator implements Operator {
    private final JoinKind kind;
    private final Probe probe;
    private final JoinTable table;
    private final JoinColumns outputs;
    private @Nullable Batch left;
    private int room;
    /** The first left row that may have candidates left. */
    private int nextRow;
    /** The last left row that has had a match. */
    private int lastMatchedRow;

    private int[] paddedLeft = {};
    private int[] paddedRight = {};

    PairingOperator(HashJoin join, Probe probe) {
        this.kind = join.kind();
        this.probe = probe;
        this.table = probe.table;
        this.outputs = new JoinColumns(join, join.outputs());
    }

    @Override
    public void accept(Batch input) {
        left = input;
        room = probe.start(input);
        nextRow = 0;
        lastMatchedRow = -1;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = left;
        if (batch == null || nextRow == batch.rowCount()) {
            return null;
        }
        int firstRow = nextRow;
        int count = probe.test(batch, table.hasUniqueKeys() ? pairUnique(batch.rowCount()) : pair(batch.rowCount()));
        if (kind.keepsUnmatchedRight()) {
            for (int i = 0; i < count; i++) {
                table.matched()[probe.rightRows[i]] = true;
            }
        }
        if (!kind.keepsUnmatchedLeft()) {
            return output(batch, probe.leftRows, probe.rightRows, count);
        }
        int paddedCount = pad(firstRow, count);
        return output(batch, paddedLeft, paddedRight, paddedCount);
    }

    static SqlException secondRow() {
        return SqlException.outOfRange("Scalar subquery produced more than one element")
                .hint("Narrow it to one row with WHERE, an aggregate or LIMIT 1, or use ARRAY(subquery).");
    }

    private Batch output(Batch batch, int[] leftRows, int[] rightRows, int count) {
        boolean everyLeftRowOnce = table.hasUniqueKeys() && count == batch.rowCount();
        return outputs.of(batch, everyLeftRowOnce ? null : leftRows, table.rows(), rightRows, count);
    }

    private int pairUnique(int rowCount) {
        int[] candidates = probe.candidates;
        int[] leftRows = probe.leftRows;
        int[] rightRows = probe.rightRows;
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            leftRows[count] = row;
            rightRows[count] = candidates[row];
            count += ~candidates[row] >>> 31;
        }
        nextRow = rowCount;
        return count;
    }

    /** Lists pairs until there is no more room. A row with no candidate takes room too, in case it is padded. */
    private int pair(int rowCount) {
        int[] candidates = probe.candidates;
        int[] leftRows = probe.leftRows;
        int[] rightRows = probe.rightRows;
        int count = 0;
        int limit = room;
        int row = nextRow;
        while (row < rowCount && count < limit) {
            int candidate = candidates[row];
            if (candidate == NO_ROW) {
                limit--;
            }
            for (; candidate != NO_ROW && count < limit; candidate = table.nextRow(candidate)) {
                leftRows[count] = row;
                rightRows[count++] = candidate;
            }
            candidates[row] = candidate;
            row += candidate == NO_ROW ? 1 : 0;
        }
        nextRow = row;
        return count;
    }

    /** Copies the pairs, and adds one with the NULL row for each left row that has run out of candidates unmatched. */
    private int pad(int firstRow, int pairCount) {
        paddedLeft = Scratch.ints(paddedLeft, room);
        paddedRight = Scratch.ints(paddedRight, room);
        int count = 0;
        int pair = 0;
        BitSet earlier = probe.earlierMatches;
        for (int row = firstRow; row <= nextRow; row++) {
            if (earlier != null && earlier.get(row)) {
                lastMatchedRow = row;
            }
            for (; pair < pairCount && probe.leftRows[pair] == row; pair++) {
                if (kind == JoinKind.SINGLE && lastMatchedRow == row) {
                    throw secondRow();
                }
                lastMatchedRow = row;
                paddedLeft[count] = row;
                paddedRight[count++] = probe.rightRows[pair];
            }
            if (earlier != null && lastMatchedRow == row) {
                earlier.set(row);
            }
            if (row < nextRow && lastMatchedRow != row && probe.isLastPart) {
                paddedLeft[count] = row;
                paddedRight[count++] = table.rows().rowCount();
            }
        }
        return count;
    }
}
