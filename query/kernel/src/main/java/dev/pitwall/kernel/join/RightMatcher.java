package dev.pitwall.kernel.join;

import static dev.pitwall.kernel.join.JoinTable.NO_ROW;

import dev.pitwall.core.vector.Batch;
import java.util.List;

/** The joins that only ask whether a right row has a match. It notes those that have, and gives no rows itself. */
final class RightMatcher {
    private static final Batch NO_ROWS = new Batch(List.of(), 0);

    private final Probe probe;
    private final JoinTable table;
    private final boolean[] matched;

    RightMatcher(Probe probe) {
        this.probe = probe;
        this.table = probe.table;
        this.matched = table.matched();
    }

    Batch match(Batch left) {
        int room = probe.start(left);
        int pairCount = 0;
        for (int row = 0; row < left.rowCount(); row++) {
            int first = probe.candidates[row];
            // With no residual, the rows of one key match together, and whoever took the first takes them all.
            if (first == NO_ROW || (!probe.hasResidual() && matched[first])) {
                continue;
            }
            for (int candidate = first; candidate != NO_ROW; candidate = table.nextRow(candidate)) {
                if (!probe.hasResidual()) {
                    matched[candidate] = true;
                } else if (!matched[candidate]) {
                    probe.leftRows[pairCount] = row;
                    probe.rightRows[pairCount++] = candidate;
                    if (pairCount == room) {
                        notePairs(left, pairCount);
                        pairCount = 0;
                    }
                }
            }
        }
        notePairs(left, pairCount);
        return NO_ROWS;
    }

    private void notePairs(Batch left, int pairCount) {
        for (int pair = probe.test(left, pairCount) - 1; pair >= 0; pair--) {
            matched[probe.rightRows[pair]] = true;
        }
    }
}
