package dev.pitwall.store;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.store.disk.Log;
import dev.pitwall.store.disk.NoLog;
import dev.pitwall.store.disk.Reserve;
import dev.pitwall.store.group.Group;
import dev.pitwall.store.group.LogRecord;
import dev.pitwall.store.split.Split;
import dev.pitwall.store.time.Ceiling;
import dev.pitwall.store.time.LocalClock;
import dev.pitwall.store.time.TrueTime;
import dev.pitwall.store.version.Sizes;
import dev.pitwall.store.version.Versions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An open store. Safe for many threads. */
public final class Store implements AutoCloseable {
    /** How far ahead a read may ask to be, as in Spanner. */
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private static final long POLL_MICROS = 10_000;

    /** The last to be opened comes first. */
    private final Deque<AutoCloseable> owned = new ArrayDeque<>();

    private final MemoryBudget unbudgeted = MemoryBudget.of(Long.MAX_VALUE);
    private final Node node;
    private final Retention retention;
    private final Splits splits;
    private final Upkeep upkeep;

    private Store(@Nullable DataFolder folder, StoreOptions options) {
        try {
            if (folder != null) {
                owned.push(folder);
            }
            LocalClock clock = new LocalClock(folder == null ? Ceiling.NONE : folder.ceiling());
            Reserve reserve = folder == null ? Reserve.BOUNDLESS : folder.reserve();
            Versions versions = own(new Versions(
                    folder == null ? null : folder.versions(),
                    options.cacheBytes(),
                    folder != null && folder.isCramped()));
            List<Log> logs = new ArrayList<>();
            while (logs.size() < Math.max(options.groups(), folder == null ? 0 : folder.groupCount())) {
                logs.add(own(options.logs().apply(folder == null ? new NoLog() : folder.openLog(logs.size()))));
            }
            node = new Node(options, options.clocks().apply(clock), versions, logs, reserve);
            retention = new Retention(node);
            splits = new Splits(node);
            upkeep = new Upkeep(node, retention, splits);
            owned.push(() -> stop(clock, folder != null));
            own(upkeep).start();
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Opens the store in a folder, or makes one there. Closing the store gives the folder up. */
    public static Store open(DataFolder folder, StoreOptions options) {
        return new Store(folder, options);
    }

    public static Store inMemory(StoreOptions options) {
        return new Store(null, options);
    }

    public TrueTime clock() {
        return node.clock();
    }

    public Transaction begin(Isolation isolation) {
        return begin(isolation, unbudgeted);
    }

    /** Its writes and locks draw on the budget until it is closed. */
    public Transaction begin(Isolation isolation, MemoryBudget memory) {
        return new Transaction(node, isolation, node.nextNumber(), memory);
    }

    /** Does the work in a serializable transaction, again and again while it is aborted. Returns the commit timestamp. */
    public long run(Consumer<Transaction> work) {
        return runAttempts(transaction -> {
            work.accept(transaction);
            return transaction.commit();
        });
    }

    /** Like {@link #run}, for work that makes the commit itself. */
    public <T> T runAttempts(Function<Transaction, T> attempt) {
        return runAttempts(unbudgeted, attempt);
    }

    public <T> T runAttempts(MemoryBudget memory, Function<Transaction, T> attempt) {
        for (Transaction next = begin(Isolation.SERIALIZABLE, memory); ; next = next.retry()) {
            try (Transaction transaction = next) {
                return attempt.apply(transaction);
            } catch (SqlException failure) {
                if (failure.code() != ErrorCode.ABORTED) {
                    throw failure;
                }
                Checkpoint.check();
            }
        }
    }

    /** Sees every commit that was acknowledged before this call. */
    public Snapshot strongSnapshot() {
        return new Snapshot(node, clock().latest());
    }

    /** If the timestamp is in the future, this waits for it. */
    public Snapshot snapshotAt(long timestamp) {
        for (long ahead = timestamp - clock().latest(); ahead > 0; ahead = timestamp - clock().latest()) {
            if (ahead > TimeUnit.MICROSECONDS.convert(LONGEST_WAIT)) {
                throw new SqlException(
                        ErrorCode.DEADLINE_EXCEEDED, "The read timestamp is more than an hour in the future");
            }
            Checkpoint.check();
            LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(Math.min(ahead, POLL_MICROS)));
        }
        return new Snapshot(node, timestamp);
    }

    /** Bounded staleness: the newest snapshot that waits for no commit, if there is one at or after the timestamp. */
    public Snapshot snapshotNoOlderThan(long timestamp) {
        long newest = clock().latest();
        for (Group group : node.groups()) {
            newest = group.timeline().newestSettled(newest);
        }
        return snapshotAt(Math.max(newest, timestamp));
    }

    /**
     * Durably puts rows at a past timestamp, without locks, wherever the key has no version. This backfills an index
     * beneath newer writes, or loads a table that nobody can see yet. The timestamp must be pinned, and no key may repeat.
     */
    public void fill(long timestamp, List<Row> rows) {
        splits.whileNoneMoves(directory -> rows.stream()
                .collect(Collectors.groupingBy(
                        row -> directory.splitOf(row.key()).group()))
                .forEach((group, part) -> node.space()
                        .append(
                                node.groups().get(group),
                                new LogRecord.Fill(timestamp, part),
                                part.stream()
                                        .mapToLong(row ->
                                                row.key().length() + row.cells().length())
                                        .sum())));
    }

    /** Durably removes ranges that nobody will read or write again, at any timestamp. It works on a full disk. */
    public void erase(List<KeyRange> ranges) {
        erase(ranges, 0);
    }

    /** The same for ranges that were given up at a timestamp which can still be read. A read of them before it fails. */
    public void erase(List<KeyRange> ranges, long timestamp) {
        splits.whileNoneMoves(directory -> ranges.stream()
                .flatMap(range -> directory.byGroup(range).stream())
                .collect(Collectors.groupingBy(Split::group, Collectors.mapping(Split::range, Collectors.toList())))
                .forEach((group, part) ->
                        node.space().appendUrgently(node.groups().get(group), new LogRecord.Erase(timestamp, part))));
    }

    /** Gives back the disk space of what was erased from the range. It may take long. */
    public void compact(KeyRange range) {
        node.space().checkpoint();
        node.space().changeFiles(() -> node.versions().compact(range));
    }

    /** Whether the last ordinary commit was refused for want of space, or the next may well be. */
    public boolean isDiskFull() {
        return node.space().isFull();
    }

    public Sizes sizes() {
        return node.versions().sizes();
    }

    public Splits splits() {
        return splits;
    }

    public Retention retention() {
        return retention;
    }

    /** Collects old versions and resizes splits now, as the store does by itself from time to time. */
    public void tidy() {
        upkeep.tidy();
    }

    /** Transactions that are still open fail. A commit that is under way is either completed or refused. */
    @Override
    public synchronized void close() {
        SqlException failure = null;
        for (AutoCloseable part = owned.poll(); part != null; part = owned.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                failure = failure == null ? SqlException.from(e) : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void stop(LocalClock clock, boolean durable) {
        long highestUsed = node.stop();
        clock.stop(highestUsed);
        if (durable && node.health().isSound()) {
            upkeep.checkpointBeforeClosing();
        }
    }

    private <T extends AutoCloseable> T own(T part) {
        owned.push(part);
        return part;
    }
}
