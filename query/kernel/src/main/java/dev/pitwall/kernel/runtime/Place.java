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
    public Environment environment() {
        return context.environment();
    }

    public MemoryBudget memory() {
        return context.memory();
    }

    public Reservation newReservation() {
        return new Reservation(memory());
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
        return parallel && rowCount < 8 * Batch.MAX_ROWS ? new Place(context, false, large) : this;
    }
}
