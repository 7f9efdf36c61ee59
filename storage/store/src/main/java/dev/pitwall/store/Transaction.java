package dev.pitwall.store;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Page;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.lock.Locker;
import dev.pitwall.store.version.Versions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A read-write transaction, which sees its own writes. Any call may fail with ABORTED, after which nothing of it is
 * left and {@link #retry} starts it again. Closing it rolls it back, unless it has committed.
 */
public final class Transaction implements View, AutoCloseable {
    /** About what a lock takes in memory. */
    private static final long LOCK_BYTES = 320;

    private final Node node;
    private final Locker locker;
    private final WriteBuffer buffer;
    private final Footprint footprint;

    /** Null if it is serializable. */
    private final @Nullable Assumptions assumptions;

    private volatile boolean checksAllReads;
    private Runnable afterEachRead = () -> {};
    private boolean isUrgent;

    Transaction(Node node, Isolation isolation, long age, MemoryBudget memory) {
        this.node = node;
        locker = new Locker(age);
        buffer = new WriteBuffer(node.options().transactionBytes());
        footprint = new Footprint(memory);
        assumptions = isolation == Isolation.REPEATABLE_READ ? new Assumptions(node) : null;
    }

    public Isolation isolation() {
        return assumptions == null ? Isolation.SERIALIZABLE : Isolation.REPEATABLE_READ;
    }

    @Override
    public @Nullable Cells read(Key key, Access access) {
        Write own = buffer.get(key);
        Cells stored = null;
        if (own == null || own.kind() == Write.Kind.PATCH) {
            claim(KeyRange.of(key), access);
            stored = assumptions == null
                    ? node.versions().read(key, Versions.NEWEST)
                    : assumptions.snapshot().read(key);
        }
        checkRead();
        return own == null ? stored : own.applyTo(stored);
    }

    /** It locks the whole range at once, however little of it is read. Later writes may or may not show in it. */
    @Override
    public Cursor scan(KeyRange range, Direction direction, Access access) {
        if (range.isEmpty()) {
            return new Cursor(range, direction, node.newestPages(direction));
        }
        claim(range, access);
        Cursor.Pages stored = assumptions == null
                ? node.newestPages(direction)
                : assumptions.snapshot().pages(range, direction);
        Cursor.Pages pages = buffer.over(stored, range, direction);
        return new Cursor(range, direction, (rest, limit) -> {
            Page page = pages.read(rest, limit);
            checkRead();
            return page;
        });
    }

    /** Buffers a write, which is locked at the commit if no read has done that. */
    public void write(int space, Write write) {
        locker.checkActive();
        Invariants.check(KeyRange.ALL.contains(write.key()), "a caller's key is outside the store's own");
        account(); // First, so that a write which fails is not made.
        buffer.add(space, write);
    }

    /** The size of the keys and cells that it would commit. */
    public long bytesWritten() {
        return buffer.bytesWritten();
    }

    /** While it is set, every read is {@link Access#checked checked}. */
    public void setChecksAllReads(boolean checks) {
        checksAllReads = checks;
    }

    /** Sets, before the first read, a check that follows each. What was read is given out only if it passes. */
    public void checkAfterEachRead(Runnable check) {
        afterEachRead = check;
    }

    /** Frees its locks, unless it has begun to commit. Returns the error to throw. */
    public SqlException abort(String reason) {
        locker.abort(reason);
        return Locker.abortion(reason);
    }

    /** Marks the start of a statement. There is one savepoint, which this moves. */
    public void savepoint() {
        buffer.savepoint();
    }

    /** Takes back the writes since the savepoint, and keeps the locks. */
    public void undoToSavepoint() {
        buffer.undoToSavepoint();
        footprint.shrinkTo(heapBytes());
    }

    /** Says whether it waits for its client. One that does so for long is aborted when another needs its locks. */
    public void setIdle(boolean idle) {
        locker.setIdle(idle);
    }

    /** Fails if it has been aborted or has ended. */
    public void checkActive() {
        locker.checkActive();
    }

    /** Lets it commit on a full disk. That is for a small transaction which leads to space being freed. */
    public void markUrgent() {
        isUrgent = true;
    }

    public long commit() {
        return commit(CommitListener.NONE);
    }

    /**
     * Returns the commit timestamp once the commit is durable and that time has passed. After any failure but UNKNOWN,
     * nothing is committed. Either way the transaction is over.
     */
    public long commit(CommitListener listener) {
        try {
            locker.setIdle(false);
            List<WriteBuffer.Entry> writes = buffer.all();
            if (assumptions != null) {
                assumptions.verify(locker, writes);
            }
            long timestamp = new Commit(node, locker, listener, isUrgent).run(writes);
            for (WriteBuffer.Entry entry : writes) {
                listener.committed(entry.write(), entry.space());
            }
            return timestamp;
        } finally {
            close();
        }
    }

    /** Ends this and begins another of the same age, which so gains on those that would abort it. */
    public Transaction retry() {
        close();
        return new Transaction(node, isolation(), locker.age(), footprint.budget());
    }

    /** Any thread may call it. */
    @Override
    public void close() {
        locker.rollBack();
        buffer.clear();
        footprint.close();
    }

    private void checkRead() {
        locker.checkActive();
        afterEachRead.run();
    }

    private void account() {
        footprint.growTo(heapBytes());
    }

    /** The commit takes as much again as the writes do, for their locks and their record in the log. */
    private long heapBytes() {
        return 2 * buffer.bytes() + LOCK_BYTES * lockCount();
    }

    private int lockCount() {
        return assumptions == null ? locker.lockCount() : assumptions.count();
    }

    private void claim(KeyRange range, Access access) {
        if (access.equals(Access.UNLOCKED)) {
            return;
        }
        if (assumptions == null) {
            node.lock(locker, access.on(range));
        } else if (access.isChecked() || checksAllReads) {
            assumptions.add(access.on(range));
        }
        long limit = node.options().transactionLocks();
        if (lockCount() > limit) {
            throw WriteBuffer.tooLarge("It has locked more than " + limit + " rows and ranges.");
        }
        account();
    }
}
