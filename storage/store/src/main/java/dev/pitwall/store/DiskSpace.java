package dev.pitwall.store;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.disk.Reserve;
import dev.pitwall.store.group.Group;
import dev.pitwall.store.group.Health;
import dev.pitwall.store.group.LogRecord;
import dev.pitwall.store.version.Versions;
import java.io.IOException;
import java.util.List;

/**
 * Keeps a full disk from becoming a trap, in which freeing space would itself need space.
 *
 * <p>An ordinary record is logged only while the reserve is large enough to flush all that is in memory, and then to
 * compact the files. Urgent work, which frees space or completes a commit, may use the reserve. Afterwards that is taken
 * back at once, so that no other program gets it. Safe for many threads.
 */
final class DiskSpace {
    /** Enough to unpack RocksDB's library, which may go to the same disk, open the store and log a few commits. */
    private static final long LEAST_RESERVE_BYTES = 24 << 20;

    private static final long LARGEST_COMPACTION_BYTES = 256 << 20;
    private static final long WORTH_FLUSHING_BYTES = 4 << 20;
    private static final long NEARLY_FULL_BYTES = 16 << 20;

    private final Reserve reserve;
    private final Versions versions;
    private final List<Group> groups;
    private final Health health;
    private volatile long storedBytes;
    private volatile boolean refusing;

    DiskSpace(Reserve reserve, Versions versions, List<Group> groups, Health health) {
        this.reserve = reserve;
        this.versions = versions;
        this.groups = groups;
        this.health = health;
        storedBytes = versions.storedBytes();
    }

    boolean isFull() {
        return refusing || reserve.freeBytes() < NEARLY_FULL_BYTES;
    }

    /** @param bytes about what the record's rows take */
    void append(Group group, LogRecord record, long bytes) {
        try {
            admit(group, record, bytes);
        } catch (SqlException first) {
            rethrowUnlessNoRoom(first);
            try {
                makeRoom();
                admit(group, record, bytes);
            } catch (SqlException second) {
                rethrowUnlessNoRoom(second);
                refusing = true;
                restoreReserve();
                throw new SqlException(
                                ErrorCode.RESOURCE_EXHAUSTED, "The disk is full, so nothing was committed", second)
                        .because(second.getMessage() + ".")
                        .hint("Free some space, or drop a table or an index. Reads go on meanwhile.");
            }
        }
    }

    void appendUrgently(Group group, LogRecord record) {
        urgently(() -> group.append(record));
    }

    /** Flushes the rows, and then drops the log entries that they hold. */
    void checkpoint() {
        changeFiles(this::flushAndCutLogs);
    }

    /** For work on RocksDB's files. A failure there halts it, so the reserve is given up beforehand. */
    void changeFiles(Runnable work) {
        Runnable measured = () -> {
            long before = storedBytes;
            work.run();
            storedBytes = versions.storedBytes();
            if (storedBytes < before - NEARLY_FULL_BYTES) {
                refusing = false;
            }
        };
        if (reserve.freeBytes() < reserve.bytes() || versions.isHalted()) {
            inReserve(measured);
        } else {
            urgently(measured);
        }
    }

    /** Where the disk has no room for that, the logs keep the rows as before. */
    void checkpointIfRoom() {
        try {
            checkpoint();
        } catch (SqlException failure) {
            rethrowUnlessNoRoom(failure);
        }
    }

    /** Ends the use of the reserve. */
    synchronized void recovered() {
        try {
            versions.allowCompaction();
        } catch (SqlException failure) {
            rethrowUnlessNoRoom(
                    failure); // It is allowed all the same, and only RocksDB's record of its options is stale.
        }
        restoreReserve();
    }

    /** Gives the reserve the size that is called for now, or as much of that as the disk has. */
    synchronized void restoreReserve() {
        try {
            reserve.resize(wantedBytes(0));
        } catch (SqlException failure) {
            rethrowUnlessNoRoom(failure);
        }
    }

    /** Does the work, and if that finds the disk full, does it again in the space of the reserve. */
    private void urgently(Runnable work) {
        try {
            work.run();
        } catch (SqlException failure) {
            rethrowUnlessNoRoom(failure);
            inReserve(work);
        }
    }

    private void admit(Group group, LogRecord record, long bytes) {
        if (reserve.bytes() < wantedBytes(bytes)) {
            growReserve(bytes);
        }
        group.append(record);
        if (refusing) {
            refusing = false;
        }
    }

    private synchronized void growReserve(long bytes) {
        reserve.resize(Math.max(reserve.bytes(), wantedBytes(bytes)));
    }

    /** A flush is given half as much again, for the indexes of its files and for commits that are under way. */
    private long wantedBytes(long comingBytes) {
        return LEAST_RESERVE_BYTES
                + (versions.unflushedBytes() + comingBytes) * 3 / 2
                + Math.min(storedBytes / 2, LARGEST_COMPACTION_BYTES);
    }

    private synchronized void makeRoom() {
        if (versions.unflushedBytes() >= WORTH_FLUSHING_BYTES || versions.isHalted()) {
            checkpoint();
        } else {
            storedBytes = versions.storedBytes();
            restoreReserve();
        }
    }

    private synchronized void inReserve(Runnable work) {
        reserve.resize(0);
        try {
            if (versions.isHalted()) {
                reopen();
            }
            try {
                work.run();
            } catch (SqlException failure) {
                rethrowUnlessNoRoom(failure);
                if (!versions.hasFailedInBackground()) {
                    throw failure;
                }
                reopen(); // A compaction took the space first, or failed earlier and now holds all others up.
                work.run();
            }
        } finally {
            recovered();
        }
    }

    /** RocksDB goes on by itself only once it sees more free space than the reserve has, and Java cannot tell it to. */
    private void reopen() {
        if (reserve.freeBytes() < versions.unflushedBytes()) { // The rows might not all go back in.
            throw new SqlException(
                    ErrorCode.RESOURCE_EXHAUSTED, "There is no room to write the rows that are in memory");
        }
        versions.reopen(() -> groups.stream().map(Group::replayToPresent).toList(), health::fail);
    }

    private void flushAndCutLogs() {
        List<Long> applied = groups.stream().map(Group::appliedIndex).toList();
        versions.flush();
        try {
            for (Group group : groups) {
                group.discardLogThrough(applied.get(group.id()));
            }
        } catch (IOException e) {
            throw new SqlException(ErrorCode.UNAVAILABLE, "Cannot shorten the log: " + e.getMessage(), e);
        }
    }

    private static void rethrowUnlessNoRoom(SqlException failure) {
        if (failure.code() != ErrorCode.RESOURCE_EXHAUSTED) {
            throw failure;
        }
    }
}
