package dev.pitwall.kernel.expression;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.kernel.runtime.Place;

/**
 * Bounds in bytes what one thread's expressions compute at a time. Each result that holds strings or arrays has an
 * equal share, and ends the batch with the row that fills it. A single value larger than a share is reserved from the
 * query's memory.
 */
final class ResultBudget {
    private static final long MAX_BATCH_BYTES = 16L << 20;
    private static final long MIN_SHARE_BYTES = 4L << 10;

    /** The batches of all an operator's threads get one of this many parts of the memory limit. */
    private static final int PARTS_OF_LIMIT = 32;

    private final long shareBytes;
    private final Reservation outsized;

    ResultBudget(Place place, int shares) {
        long batchBytes = Math.min(MAX_BATCH_BYTES, place.memory().limitBytes() / PARTS_OF_LIMIT / place.threads());
        shareBytes = Math.max(MIN_SHARE_BYTES, batchBytes / Math.max(shares, 1));
        outsized = place.newReservation();
    }

    long shareBytes() {
        return shareBytes;
    }

    /** Accounts for new results. Only the last of them can be outsized, since such a value ends them. */
    FlatVector admit(FlatVector results) {
        long bytes = VariableBytes.ofRow(results, results.size() - 1);
        if (bytes > shareBytes) {
            outsized.grow(bytes);
        }
        return results;
    }

    /** Says that the results so far are no longer in use. */
    void release() {
        outsized.close();
    }
}
