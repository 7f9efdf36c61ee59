package dev.pitwall.engine.definition;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import org.jspecify.annotations.Nullable;

/** A session's definitions as they now stand, the memory that their rows take, and the way back for a rollback. */
public final class Workspace implements AutoCloseable {
    private final Reservation memory;
    private volatile Definitions current = Definitions.INITIAL;
    private @Nullable Definitions marked;

    public Workspace(MemoryBudget budget) {
        memory = new Reservation(budget.child("The session's temporary tables"));
    }

    public Definitions current() {
        return current;
    }

    /** Holds the memory for definitions that may take the place of the current ones, or fails. */
    public void reserveFor(Definitions next) {
        // Versions of a table share most of their rows.
        long held = Math.max(current.retainedBytes(), marked == null ? 0 : marked.retainedBytes());
        memory.resize(Math.max(held, next.retainedBytes()));
    }

    public void set(Definitions next) {
        reserveFor(next);
        current = next;
        trim();
    }

    /** Gives back what was reserved for definitions that were not set. */
    public void trim() {
        reserveFor(current);
    }

    /** Remembers the objects as they are, when a transaction begins. */
    public void mark() {
        marked = current;
    }

    /** Forgets the mark, having gone back to it if {@code undo}. Settings stay as they are. */
    public void unmark(boolean undo) {
        Definitions before = marked;
        marked = null;
        if (undo && before != null) {
            current = current.withObjectsOf(before);
        }
        trim();
    }

    @Override
    public void close() {
        marked = null;
        set(current.withObjectsOf(Definitions.INITIAL));
    }
}
