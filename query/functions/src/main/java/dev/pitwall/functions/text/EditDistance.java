package dev.pitwall.functions.text;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import java.util.Arrays;

/** The Levenshtein distance. */
public final class EditDistance {
    /** How many cells of the table a call may fill: a few seconds' work. */
    private static final long MAX_CELLS = 1L << 30;

    private EditDistance() {}

    @SqlFunction(
            value = "EDIT_DISTANCE",
            doc = "How many characters must be inserted, deleted or replaced to turn one value into the other,"
                    + " up to `max_distance`.")
    public static long distance(ByteSpan value1, ByteSpan value2, @Default(Long.MAX_VALUE) long maxDistance) {
        if (maxDistance < 0) {
            throw SqlException.outOfRange("The max_distance of EDIT_DISTANCE is negative: " + maxDistance);
        }
        int[] a = CodePoints.of(value1);
        int[] b = CodePoints.of(value2);
        int limit = (int) Math.min(maxDistance, Math.max(a.length, b.length));
        if (Math.abs(a.length - b.length) >= limit) {
            return limit;
        }
        if (a.length * Math.min(b.length, 2L * limit + 1) > MAX_CELLS) {
            throw SqlException.outOfRange("The values are too long for EDIT_DISTANCE")
                    .hint("A smaller max_distance allows longer values.");
        }
        return banded(a, b, limit);
    }

    /** Fills only the cells within {@code limit} of the diagonal, since the others hold at least that much. */
    private static int banded(int[] a, int[] b, int limit) {
        int[] row = new int[b.length + 1];
        Arrays.setAll(row, j -> Math.min(j, limit));
        long work = 0;
        for (int i = 1; i <= a.length; i++) {
            int first = Math.max(1, i - limit);
            int last = Math.min(b.length, i + limit);
            work = Checkpoint.pace(work + last - first + 1);
            int diagonal = row[first - 1];
            row[first - 1] = Math.min(i, limit);
            for (int j = first; j <= last; j++) {
                int replaced = diagonal + (a[i - 1] == b[j - 1] ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(diagonal, row[j - 1]) + 1);
            }
        }
        return Math.min(row[b.length], limit);
    }
}
