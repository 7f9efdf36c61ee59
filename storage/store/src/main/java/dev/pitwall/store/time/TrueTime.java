package dev.pitwall.store.time;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A clock that knows how wrong it may be. No timestamp that it has reached lies ahead of it after a restart. */
public interface TrueTime {
    /** A time that is certainly not in the future. */
    long earliest();

    /** A time that is certainly not in the past. */
    long latest();

    /** Waits until the timestamp is certainly in the past, everywhere. This is commit wait. */
    default void awaitPast(long timestamp) {
        for (long ahead = timestamp - earliest(); ahead >= 0; ahead = timestamp - earliest()) {
            if (ahead < 50) { // Less than the least that a thread can sleep.
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(ahead));
            }
        }
    }
}
