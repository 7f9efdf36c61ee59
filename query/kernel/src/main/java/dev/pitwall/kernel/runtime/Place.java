package dev.pitwall.kernel.runtime;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.functions.Environment;
import java.util.function.IntConsumer;

/**
 * Where one operator runs.
 *
 * @param context its memory account is the operator's own
 * @param parallel whether the operator's fragment runs on all cores
 * @param large whether the query is known to be large, so that loops are generated from the first row
 */
public record Place(ExecutionContext context, boolean parallel, boolean large) {
    /**
     * An operator takes less than half of what it finds. So it can hold its rows twice while it rearranges them, and
     * whichever operator starts next finds room too.
     */
    private static final double SHARE = 0.45;

    /** Shares leave this much to each thread for what cannot spill, such as the pages of a file that is being read. */
    private static final long HEADROOM_BYTES = 32L << 20;

    private static final int BATCH_DIVISOR = 16;
    private static final long MIN_BATCH_BYTES = 32L << 10;
    private static final long MAX_BATCH_BYTES = 16L << 20;

    public Environment environment() {
        return context.environment();
    }

    public MemoryBudget memory() {
        return context.memory();
    }

    public Reservation newReservation() {
        return new Reservation(memory());
    }

    /** The most that the operator should now hold in all, if it can spill. */
    public long share() {
        long available = memory().usedBytes() + freeBytes();
        long headroom = Math.min(
                memory().limitBytes() / 4, HEADROOM_BYTES * context.workers().threads());
        return shareOf(Math.max(available - headroom / memory().contenders(), available / 4));
    }

    /** The most that a structure should now hold, of which each thread has one, and which has {@code heldBytes}. */
    public long threadShare(long heldBytes) {
        return shareOf(heldBytes + freeBytes() / threads());
    }

    /** The most that one thread should now copy at a time. */
    public long batchBytes() {
        return Math.clamp(freeBytes() / threads() / BATCH_DIVISOR, MIN_BATCH_BYTES, MAX_BATCH_BYTES);
    }

    /** The query's part of the free memory. Queries that each counted on all of it would fail when they took it. */
    public long freeBytes() {
        return memory().freeBytes() / memory().contenders();
    }

    private long shareOf(long availableBytes) {
        return context.spill().isEnabled() ? (long) (availableBytes * SHARE) : Long.MAX_VALUE;
    }

    /** This place, with an account within the operator's that can be given back at once. */
    public Place withOwnMemory() {
        return new Place(context.withMemory(memory().child()), parallel, large);
    }

    /** This place, for work that one of its threads does without the others. */
    public Place alone() {
        return new Place(context, false, large);
    }

    public int threads() {
        return parallel ? context.workers().threads() : 1;
    }

    public void checkCancelled() {
        context.cancellation().check();
    }

    /** Runs tasks 0 to {@code count - 1} on as many threads as this place has. */
    public void forEach(int count, IntConsumer task) {
        if (parallel) {
            context.workers().runInParallel(count, context.cancellation(), task);
            return;
        }
        for (int i = 0; i < count; i++) {
            checkCancelled();
            task.accept(i);
        }
    }

    /** This place, with no other threads unless the work is big enough to pay for the hand-off. */
    public Place forRows(long rowCount) {
        return parallel && rowCount < 8 * Batch.MAX_ROWS ? alone() : this;
    }
}
