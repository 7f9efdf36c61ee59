package dev.pitwall.core.memory;

/** The share of a budget that one growing structure holds. For one thread at a time. */
public final class Reservation implements AutoCloseable {
    private final MemoryBudget budget;
    private long heldBytes;

    public Reservation(MemoryBudget budget) {
        this.budget = budget;
    }

    /** Holds exactly {@code bytes} from now on, or fails the query if the limit leaves no room. */
    public void resize(long bytes) {
        if (bytes > heldBytes) {
            budget.reserve(bytes - heldBytes);
        } else if (bytes < heldBytes) {
            budget.release(heldBytes - bytes);
        }
        heldBytes = bytes;
    }

    public void grow(long bytes) {
        resize(heldBytes + bytes);
    }

    @Override
    public void close() {
        resize(0);
    }
}
