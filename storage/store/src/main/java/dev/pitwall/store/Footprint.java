package dev.pitwall.store;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.core.memory.MemoryBudget;

/** What one transaction has taken from a memory budget. Safe for many threads. */
final class Footprint implements AutoCloseable {
    /** It takes this much at a time, and its first step is free, so a short transaction never queues for the budget. */
    private static final long STEP_BYTES = 64 << 10;

    private final MemoryBudget budget;
    private volatile long takenBytes;
    private boolean closed;

    Footprint(MemoryBudget budget) {
        this.budget = budget;
    }

    MemoryBudget budget() {
        return budget;
    }

    /** Fails if the budget has no room. */
    void growTo(long bytes) {
        if (bytes >= takenBytes + STEP_BYTES) {
            take(bytes);
        }
    }

    synchronized void shrinkTo(long bytes) {
        if (bytes < takenBytes) {
            budget.release(takenBytes - bytes);
            takenBytes = bytes;
        }
    }

    @Override
    public synchronized void close() {
        shrinkTo(0);
        closed = true;
    }

    private synchronized void take(long bytes) {
        if (closed || bytes <= takenBytes) {
            return;
        }
        if (!budget.tryReserve(bytes - takenBytes)) {
            throw new SqlException(
                            ErrorCode.RESOURCE_EXHAUSTED,
                            "The transaction needs more memory than the limit of "
                                    + ByteSizes.format(budget.limitBytes()))
                    .because("Its writes and locks take " + ByteSizes.format(bytes) + " until it ends.")
                    .hint("Make the change in several transactions, or raise the limit with --memory.");
        }
        takenBytes = bytes;
    }
}
