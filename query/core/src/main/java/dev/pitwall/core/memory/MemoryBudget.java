package dev.pitwall.core.memory;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A tree of accounts: the engine's at the root, then each query's, then each operator's. Safe for many threads. */
public final class MemoryBudget implements AutoCloseable {
    /** A query competes with the others from when it has held this fraction of the limit until it ends. */
    private static final int RIVAL_DIVISOR = 64;

    private final @Nullable MemoryBudget parent;
    private final String owner;
    private final long limitBytes;
    /** How many queries compete for the tree's memory. */
    private final AtomicInteger rivalCount;

    private @Nullable MemoryBudget query;
    private volatile boolean isRival;
    private volatile long usedBytes;
    private long peakBytes;

    private MemoryBudget(@Nullable MemoryBudget parent, String owner, long limitBytes) {
        this.parent = parent;
        this.owner = owner;
        this.limitBytes = limitBytes;
        this.rivalCount = parent == null ? new AtomicInteger() : parent.rivalCount;
        this.query = parent == null ? null : parent.query;
    }

    public static MemoryBudget of(long limitBytes) {
        return new MemoryBudget(null, "The engine", limitBytes);
    }

    /** An account that draws on this one. {@code childOwner} starts the sentence of an error, as in "A sort". */
    public MemoryBudget child(String childOwner) {
        return new MemoryBudget(this, childOwner, limitBytes);
    }

    /** An account for a part of what this one's owner holds, which can be given back at once. */
    public MemoryBudget child() {
        return child(owner);
    }

    /** The account of a running query, which counts among the {@link #contenders} if it grows large. */
    public MemoryBudget childForQuery() {
        MemoryBudget account = child("The query");
        account.query = account;
        return account;
    }

    /** Takes {@code bytes} more, or fails the query if the limit leaves no room. */
    public void reserve(long bytes) {
        if (!tryReserve(bytes)) {
            throw new SqlException(
                            ErrorCode.RESOURCE_EXHAUSTED,
                            "The query needs more memory than the limit of " + ByteSizes.format(limitBytes))
                    .because(owner + " held " + ByteSizes.format(usedBytes()) + " and asked for "
                            + ByteSizes.format(bytes) + " more.")
                    .hint("Raise the limit with --memory, or select fewer rows or columns.");
        }
    }

    /** Locks are taken from the leaf to the root. */
    public synchronized boolean tryReserve(long bytes) {
        if (parent == null ? bytes > limitBytes - usedBytes : !parent.tryReserve(bytes)) {
            return false;
        }
        usedBytes += bytes;
        peakBytes = Math.max(peakBytes, usedBytes);
        if (query == this && !isRival && usedBytes > limitBytes / RIVAL_DIVISOR) {
            isRival = true;
            rivalCount.incrementAndGet();
        }
        return true;
    }

    /** Gives back {@code bytes}, or what is left if closing has already given back the rest. */
    public synchronized void release(long bytes) {
        long released = Math.min(bytes, usedBytes);
        usedBytes -= released;
        if (parent != null && released > 0) { // Most accounts close empty, and need not queue for the root.
            parent.release(released);
        }
    }

    public long limitBytes() {
        return limitBytes;
    }

    /** What nobody in the whole tree holds. */
    public long freeBytes() {
        return parent == null ? limitBytes - usedBytes() : parent.freeBytes();
    }

    /** Among how many queries the free memory is to be divided: this account's own, and the other large ones. */
    public int contenders() {
        return Math.max(1, rivalCount.get() + (query != null && query.isRival ? 0 : 1));
    }

    public long usedBytes() {
        return usedBytes;
    }

    public synchronized long peakBytes() {
        return peakBytes;
    }

    /** Gives back everything. */
    @Override
    public synchronized void close() {
        release(Long.MAX_VALUE);
        if (isRival) {
            isRival = false;
            rivalCount.decrementAndGet();
        }
    }
}
