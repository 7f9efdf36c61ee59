package dev.pitwall.store;

import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.group.LogRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Decides how far back reads may go, and collects the versions behind that. Safe for many threads. */
public final class Retention {
    private final Node node;
    private final List<Long> pinned = new ArrayList<>();
    private @Nullable Duration period;

    /** Keeps a timestamp readable until it is closed. */
    public interface Pin extends AutoCloseable {
        @Override
        void close();
    }

    Retention(Node node) {
        this.node = node;
    }

    /** Nothing is collected until this is called, so that a caller can first renew its pins after a restart. */
    public synchronized void keepFor(Duration time) {
        period = time;
    }

    /** The oldest timestamp that can be read. */
    public long horizon() {
        return node.versions().horizon();
    }

    public synchronized Pin pin(long timestamp) {
        node.versions().checkKept(timestamp);
        pinned.add(timestamp);
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            if (!closed.getAndSet(true)) {
                unpin(timestamp);
            }
        };
    }

    /** Returns whether there was anything to collect. */
    synchronized boolean collect() {
        if (period == null) {
            return false;
        }
        long horizon = node.clock().earliest() - TimeUnit.MICROSECONDS.convert(period);
        for (long timestamp : pinned) {
            horizon = Math.min(horizon, timestamp);
        }
        if (!node.versions().hasHistoryThrough(horizon)) {
            return false;
        }
        new Snapshot(node, horizon).settle(KeyRange.ALL);
        node.space().appendUrgently(node.groups().getFirst(), new LogRecord.Collect(horizon));
        return true;
    }

    private synchronized void unpin(long timestamp) {
        pinned.remove(Long.valueOf(timestamp));
    }
}
