package dev.pitwall.store;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.KeyRanges;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.group.Group;
import dev.pitwall.store.group.Health;
import dev.pitwall.store.group.LogRecord;
import dev.pitwall.store.group.Timeline.InFlight;
import dev.pitwall.store.lock.Lock;
import dev.pitwall.store.lock.Locker;
import dev.pitwall.store.split.Split;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes one transaction from its buffered writes to the release of its locks.
 *
 * <p>The first group that it writes to coordinates. Every other prepares, the coordinator logs the decision with its own
 * writes, and the others then log the outcome. With one group that is a single record. A group that was only read logs
 * nothing: its locks are held through the commit wait, after which every new timestamp is higher.
 */
final class Commit {
    private final Node node;
    private final Locker locker;
    private final CommitListener listener;
    private final boolean isUrgent;

    /** In the order of the groups' ids. */
    private final NavigableMap<Integer, Part> parts = new TreeMap<>();

    /** What the transaction writes to one group. */
    private static final class Part {
        private final Group group;
        private final List<Write> writes = new ArrayList<>();
        private final List<KeyRange> keys = new ArrayList<>();
        private @Nullable InFlight inFlight;
        private long bytes;
        private boolean prepared;

        Part(Group group) {
            this.group = group;
        }

        long takeTimestampAbove(long bound) {
            inFlight = group.timeline().begin(KeyRanges.union(keys), bound);
            return inFlight.timestamp();
        }
    }

    /** @param isUrgent whether it may use the disk's reserve */
    Commit(Node node, Locker locker, CommitListener listener, boolean isUrgent) {
        this.node = node;
        this.locker = locker;
        this.listener = listener;
        this.isUrgent = isUrgent;
    }

    long run(List<WriteBuffer.Entry> writes) {
        long earliest = node.clock().earliest();
        for (WriteBuffer.Entry entry : writes) {
            lock(entry.space(), entry.write(), entry.write().reach(earliest));
        }
        locker.beginCommit();
        try {
            long timestamp = parts.isEmpty() ? checked(node.clock().latest()) : log();
            publish(timestamp);
            return timestamp;
        } finally {
            for (Part part : parts.values()) {
                if (part.inFlight != null) {
                    part.group.timeline().end(part.inFlight);
                }
            }
            locker.endCommit();
        }
    }

    private void lock(int space, Write write, KeyRange reach) {
        // Keys that hold the commit timestamp differ from every other commit's, so their writers need no turns.
        long turn = write.keyStamps().isEmpty() ? Columns.TURN : Columns.NONE;
        long reads = write.kind() == Write.Kind.PATCH ? Columns.EXISTENCE : Columns.NONE;
        node.lock(locker, new Lock(reach, space, reads | turn, write.columns() | turn));
        List<Split> owners = node.directory().byGroup(reach);
        if (owners.size() > 1) {
            throw new SqlException(
                    ErrorCode.FAILED_PRECONDITION, "A key with a commit timestamp could fall in either of two groups");
        }
        Part part = parts.computeIfAbsent(
                owners.getFirst().group(), id -> new Part(node.groups().get(id)));
        part.writes.add(write);
        part.keys.add(reach);
        part.bytes += 2L * write.key().length() + write.cells().length(); // The history holds the key too.
    }

    private void append(Part part, LogRecord record) {
        if (isUrgent) {
            node.space().appendUrgently(part.group, record);
        } else {
            node.space().append(part.group, record, part.bytes);
        }
    }

    private void publish(long timestamp) {
        try {
            node.clock().awaitPast(timestamp);
            listener.publish(timestamp);
        } catch (RuntimeException | Error failure) {
            node.health().fail(failure); // It is logged, but readers may not yet see it, or would see only a part.
            throw Health.unknownOutcome(failure);
        }
    }

    private long log() {
        Part coordinator = requireNonNull(parts.firstEntry()).getValue();
        if (parts.size() > 1) {
            return logInTwoPhases(
                    coordinator, parts.tailMap(parts.firstKey() + 1).values());
        }
        long timestamp = checked(coordinator.takeTimestampAbove(0));
        append(coordinator, new LogRecord.Commit(timestamp, coordinator.writes));
        return timestamp;
    }

    private long logInTwoPhases(Part coordinator, Collection<Part> participants) {
        long id = node.nextNumber();
        long timestamp = 0;
        try {
            for (Part part : participants) {
                timestamp = Math.max(timestamp, part.takeTimestampAbove(0));
                append(part, new LogRecord.Prepare(id, coordinator.group.id(), part.writes));
                part.prepared = true;
            }
            timestamp = checked(coordinator.takeTimestampAbove(timestamp));
            append(coordinator, new LogRecord.Decide(id, timestamp, coordinator.writes));
        } catch (RuntimeException failure) {
            // If the decision may be in the log, the store has stopped and logs no more. Recovery then settles it.
            for (Part part : participants) {
                if (part.prepared) {
                    part.group.appendEventually(new LogRecord.Resolve(id, LogRecord.Resolve.ABORTED));
                }
            }
            throw failure;
        }
        try {
            for (Part part : participants) {
                part.group.timeline().raiseFloor(timestamp);
                node.space().appendUrgently(part.group, new LogRecord.Resolve(id, timestamp));
            }
            coordinator.group.appendEventually(new LogRecord.Forget(id));
        } catch (RuntimeException | Error failure) {
            node.health().fail(failure); // It is committed, but only recovery can now apply the rest.
        }
        return timestamp;
    }

    private long checked(long timestamp) {
        node.health().check();
        listener.check(timestamp);
        return timestamp;
    }
}
