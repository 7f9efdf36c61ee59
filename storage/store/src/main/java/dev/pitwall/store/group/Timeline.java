package dev.pitwall.store.group;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.KeyRanges;
import dev.pitwall.store.time.TrueTime;
import java.util.ArrayList;
import java.util.List;

/**
 * A group's timestamps. It keeps one promise: once a read at a timestamp has been let through, nothing more commits at
 * or below it in the keys that were read. Safe for many threads.
 */
public final class Timeline {
    private static final long POLL_MILLIS = 10;

    private final TrueTime clock;
    private final int group;
    private final int groupCount;
    private final List<InFlight> inFlight = new ArrayList<>();

    /** The highest timestamp that has been given out or read at. */
    private long floor;

    /** Writes that will commit at the timestamp or above, if at all. */
    public record InFlight(long timestamp, KeyRanges keys) {}

    Timeline(TrueTime clock, int group, int groupCount) {
        this.clock = clock;
        this.group = group;
        this.groupCount = groupCount;
    }

    /** Gives the writes a timestamp above {@code bound}. Reads of them at or above it wait until {@link #end}. */
    public InFlight begin(KeyRanges keys, long bound) {
        long now = clock.latest();
        synchronized (this) {
            long least = Math.max(now, Math.max(floor, bound) + 1);
            // No two groups choose the same, so keys that hold a commit timestamp cannot collide.
            floor = least + Math.floorMod(group - least, groupCount);
            inFlight.add(new InFlight(floor, keys));
            return inFlight.getLast();
        }
    }

    public synchronized void end(InFlight writes) {
        inFlight.remove(writes);
        notifyAll();
    }

    public synchronized long floor() {
        return floor;
    }

    public synchronized void raiseFloor(long timestamp) {
        floor = Math.max(floor, timestamp);
    }

    /** Returns once the range, as of the timestamp, is applied and can no longer change. */
    public synchronized void settle(KeyRange range, long timestamp) {
        floor = Math.max(floor, timestamp);
        while (isInFlight(range, timestamp)) {
            Checkpoint.check();
            try {
                wait(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new SqlException(
                        ErrorCode.CANCELLED, "The thread was interrupted while it waited for a commit", e);
            }
        }
    }

    /** The newest timestamp, up to the given one, at which no read would now wait. */
    public synchronized long newestSettled(long atMost) {
        long newest = atMost;
        for (InFlight writes : inFlight) {
            newest = Math.min(newest, writes.timestamp() - 1);
        }
        return newest;
    }

    private boolean isInFlight(KeyRange range, long timestamp) {
        for (InFlight writes : inFlight) {
            if (writes.timestamp() <= timestamp && writes.keys().overlaps(range)) {
                return true;
            }
        }
        return false;
    }
}
