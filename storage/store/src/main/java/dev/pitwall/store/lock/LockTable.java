package dev.pitwall.store.lock;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The locks of one group, and those who wait for them. Safe for many threads. */
public final class LockTable {
    /** How often one who waits looks for a holder to wound, and for its own cancellation. */
    private static final long POLL_NANOS = 10_000_000;

    private final Patience patience;
    private final Grants grants = new Grants();

    /** The oldest first. */
    private final List<Waiter> waiters = new ArrayList<>();

    private static final class Waiter {
        private final Locker locker;
        private final Lock lock;
        private final Thread thread = Thread.currentThread();
        private final long sinceNanos = System.nanoTime();
        private volatile boolean granted;

        Waiter(Locker locker, Lock lock) {
            this.locker = locker;
            this.lock = lock;
        }
    }

    private record Wound(Locker victim, String reason) {}

    public LockTable(Patience patience) {
        this.patience = patience;
    }

    /** Returns once the lock is held. Fails if the locker is aborted, or its statement cancelled, before that. */
    public void acquire(Locker locker, Lock lock) {
        locker.use(this);
        Waiter waiter;
        synchronized (this) {
            locker.checkActive();
            if (grants.has(locker, lock) || tryGrant(locker, lock)) {
                return;
            }
            waiter = new Waiter(locker, lock);
            int place = 0;
            while (place < waiters.size() && !locker.isOlderThan(waiters.get(place).locker)) {
                place++;
            }
            waiters.add(place, waiter);
        }
        try {
            await(waiter);
        } catch (RuntimeException e) {
            withdraw(waiter);
            throw e;
        }
    }

    synchronized void release(Locker locker) {
        grants.removeAll(locker);
        for (Iterator<Waiter> each = waiters.iterator(); each.hasNext(); ) {
            Waiter waiter = each.next();
            if (waiter.locker == locker) {
                each.remove();
                LockSupport.unpark(waiter.thread);
            }
        }
        grantToWaiters();
    }

    private void await(Waiter waiter) {
        while (!waiter.granted) {
            for (Wound wound : wounds(waiter)) {
                wound.victim().abort(wound.reason());
            }
            waiter.locker.checkActive();
            Checkpoint.check();
            if (waiter.thread.isInterrupted()) {
                throw new SqlException(ErrorCode.CANCELLED, "The thread was interrupted while it waited for a lock");
            }
            if (!waiter.granted) {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    private synchronized List<Wound> wounds(Waiter waiter) {
        Locker locker = waiter.locker;
        boolean outOfPatience =
                System.nanoTime() - waiter.sinceNanos >= patience.withYounger().toNanos();
        List<Wound> wounds = new ArrayList<>();
        for (Locker holder : grants.conflicts(locker, waiter.lock)) {
            if (waitsFor(holder, locker)) { // Waiting cannot end this.
                wounds.add(new Wound(
                        locker.isOlderThan(holder) ? holder : locker,
                        "It and an older transaction each held a lock that the other needed."));
            } else if (outOfPatience && locker.isOlderThan(holder)) {
                wounds.add(new Wound(holder, "An older transaction needed a lock that it held."));
            } else if (holder.hasBeenIdleFor(patience.withIdle())) {
                wounds.add(new Wound(
                        holder,
                        "It was idle for " + patience.withIdle().toSeconds()
                                + " seconds, and another transaction needed a lock that it held."));
            }
        }
        return wounds;
    }

    private boolean waitsFor(Locker blocked, Locker blocker) {
        for (Waiter waiter : waiters) {
            if (waiter.locker == blocked && isBlockedBy(waiter, blocker)) {
                return true;
            }
        }
        return false;
    }

    private boolean isBlockedBy(Waiter waiter, Locker holder) {
        return grants.conflicts(waiter.locker, waiter.lock).contains(holder);
    }

    private synchronized void withdraw(Waiter waiter) {
        waiters.remove(waiter);
        grantToWaiters();
    }

    private void grantToWaiters() {
        for (Iterator<Waiter> each = waiters.iterator(); each.hasNext(); ) {
            Waiter waiter = each.next();
            if (tryGrant(waiter.locker, waiter.lock)) {
                each.remove();
                waiter.granted = true;
                LockSupport.unpark(waiter.thread);
            }
        }
    }

    /** Nobody passes an older waiter, who would starve, unless that one must wait for the same locker anyway. */
    private boolean tryGrant(Locker locker, Lock lock) {
        if (!grants.conflicts(locker, lock).isEmpty()) {
            return false;
        }
        for (Waiter other : waiters) {
            if (other.locker.isOlderThan(locker)
                    && other.lock.conflictsWith(lock)
                    && other.lock.range().overlaps(lock.range())
                    && !isBlockedBy(other, locker)) {
                return false;
            }
        }
        grants.add(locker, lock);
        return true;
    }
}
