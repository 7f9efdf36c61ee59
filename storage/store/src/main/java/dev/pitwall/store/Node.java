package dev.pitwall.store;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.disk.Log;
import dev.pitwall.store.disk.Reserve;
import dev.pitwall.store.group.Group;
import dev.pitwall.store.group.Health;
import dev.pitwall.store.group.LogRecord;
import dev.pitwall.store.lock.Lock;
import dev.pitwall.store.lock.Locker;
import dev.pitwall.store.split.Directory;
import dev.pitwall.store.split.Split;
import dev.pitwall.store.time.TrueTime;
import dev.pitwall.store.version.Versions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** The groups of this process and what they share. It routes work on a key to the group that holds it. */
final class Node {
    private final StoreOptions options;
    private final TrueTime clock;
    private final Versions versions;
    private final Health health = new Health();
    private final List<Group> groups = new ArrayList<>();
    private final DiskSpace space;
    private final AtomicLong numbers;
    private volatile Directory directory = Directory.initial();

    /** Recovers: replays each log, settles what was prepared, and reads the directory. */
    Node(StoreOptions options, TrueTime clock, Versions versions, List<Log> logs, Reserve reserve) {
        this.options = options;
        this.clock = clock;
        this.versions = versions;
        numbers = new AtomicLong(clock.latest());
        for (Log log : logs) {
            groups.add(new Group(groups.size(), logs.size(), log, versions, clock, options.patience(), health));
        }
        space = new DiskSpace(reserve, versions, groups, health);
        resolvePrepared();
        if (reserve.bytes() == 0) {
            if (versions.unflushedBytes() > 0) {
                space.checkpointIfRoom();
            }
            space.recovered();
        }
        List<Write> rows = new ArrayList<>();
        Cursor stored = new Cursor(Directory.ROWS, Direction.FORWARD, newestPages(Direction.FORWARD));
        for (Row row = stored.next(); row != null; row = stored.next()) {
            rows.add(Write.put(row.key(), row.cells()));
        }
        directory = directory.after(rows);
    }

    StoreOptions options() {
        return options;
    }

    TrueTime clock() {
        return clock;
    }

    Versions versions() {
        return versions;
    }

    Health health() {
        return health;
    }

    List<Group> groups() {
        return groups;
    }

    DiskSpace space() {
        return space;
    }

    Directory directory() {
        return directory;
    }

    void setDirectory(Directory next) {
        directory = next;
    }

    /** Higher each time, for the ages and ids of transactions. */
    long nextNumber() {
        return numbers.incrementAndGet();
    }

    void lock(Locker locker, Lock lock) {
        inEachGroup(lock.range(), (group, part) -> group.locks().acquire(locker, lock.within(part)));
    }

    /** Does work that may wait. If a split moved meanwhile, the wrong group may have done it, so it is done again. */
    void inEachGroup(KeyRange range, BiConsumer<Group, KeyRange> work) {
        Directory used;
        do {
            used = directory;
            for (Split part : used.byGroup(range)) {
                work.accept(groups.get(part.group()), part.range());
            }
        } while (!used.placesAlike(directory));
        health.check();
    }

    /** For a reader that holds a lock on the range. */
    Cursor.Pages newestPages(Direction direction) {
        return (range, limit) -> versions.scan(range, direction, Versions.NEWEST, limit);
    }

    /** Lets no further entry be logged, waits for those under way, and gives the highest timestamp that was used. */
    long stop() {
        health.close();
        groups.forEach(Group::drain);
        return groups.stream()
                .mapToLong(group -> group.timeline().floor())
                .max()
                .orElseThrow();
    }

    /** A coordinator that has not logged a decision by now never will, so that transaction is aborted. */
    private void resolvePrepared() {
        for (Group group : groups) {
            for (LogRecord.Prepare prepare : group.state().inDoubt()) {
                long outcome = groups.get(prepare.coordinator()).state().decision(prepare.transaction());
                space.appendUrgently(group, new LogRecord.Resolve(prepare.transaction(), outcome));
            }
        }
        for (Group group : groups) {
            for (long transaction : group.state().decided()) {
                numbers.accumulateAndGet(transaction, Math::max);
                group.appendEventually(new LogRecord.Forget(transaction));
            }
        }
    }
}
