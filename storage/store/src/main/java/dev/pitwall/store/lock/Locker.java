package dev.pitwall.store.lock;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A transaction as the lock tables know it. Safe for many threads. */
public final class Locker {
    private static final long BUSY = Long.MIN_VALUE;

    private enum State {
        ACTIVE,
        /** It has all its locks, and can no longer be wounded. */
        COMMITTING,
        ABORTED,
        ENDED
    }

    private final long age;
    private final List<LockTable> tables = new ArrayList<>(1);
    private final AtomicInteger lockCount = new AtomicInteger();
    private volatile State state = State.ACTIVE;
    private volatile String abortReason = "";
    private volatile long idleSinceNanos = BUSY;

    /** @param age less is older */
    public Locker(long age) {
        this.age = age;
    }

    public long age() {
        return age;
    }

    /** How many rows and ranges it has been granted. */
    public int lockCount() {
        return lockCount.get();
    }

    /** Fails if it has been aborted. What was read before a check that passes was read under its locks. */
    public void checkActive() {
        switch (state) {
            case ACTIVE -> {}
            case ABORTED -> throw abortion(abortReason);
            case COMMITTING, ENDED ->
                throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The transaction has ended");
        }
    }

    public static SqlException abortion(String reason) {
        return new SqlException(ErrorCode.ABORTED, "The transaction was aborted")
                .because(reason)
                .hint("Nothing was committed. Run the whole transaction again.");
    }

    /** Says whether it waits for its client. One that does so for long gives way to anyone. */
    public void setIdle(boolean idle) {
        idleSinceNanos = idle ? System.nanoTime() : BUSY;
    }

    /** Frees its locks, unless it has begun to commit. */
    public void abort(String reason) {
        synchronized (this) {
            if (state != State.ACTIVE) {
                return;
            }
            abortReason = reason;
            state = State.ABORTED;
        }
        release();
    }

    public synchronized void beginCommit() {
        checkActive();
        state = State.COMMITTING;
    }

    /** Frees its locks, unless it has begun to commit. */
    public void rollBack() {
        end(State.ACTIVE);
    }

    public void endCommit() {
        end(State.COMMITTING);
    }

    synchronized void use(LockTable table) {
        checkActive();
        if (!tables.contains(table)) {
            tables.add(table);
        }
    }

    void countLock() {
        lockCount.incrementAndGet();
    }

    boolean isOlderThan(Locker other) {
        return age < other.age;
    }

    boolean hasBeenIdleFor(Duration time) {
        long since = idleSinceNanos;
        return since != BUSY && System.nanoTime() - since >= time.toNanos();
    }

    private void end(State expected) {
        synchronized (this) {
            if (state != expected) {
                return;
            }
            state = State.ENDED;
        }
        release();
    }

    /** No table is added once it has stopped being active. */
    private void release() {
        for (LockTable table : tables) {
            table.release(this);
        }
    }
}
