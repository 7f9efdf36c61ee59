package dev.pitwall.store.version;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Page;
import dev.pitwall.store.data.Row;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;

/** Reads rows as they were at a timestamp, and takes changes a batch at a time. Safe for many threads. */
public final class Versions implements AutoCloseable {
    /** The timestamp that reads whatever was applied last. */
    public static final long NEWEST = Long.MAX_VALUE;

    static final Key HORIZON_NOTE = new Key("horizon".getBytes(UTF_8));
    static final Key LAST_DELETION_NOTE = new Key("last deletion".getBytes(UTF_8));

    private static final int PAGE_BYTES = 1 << 20;
    private static final int GRAVES_AT_A_TIME = 1000;

    /** A scan that wants so few rows, and steps over many deleted keys, notes where its first row is. */
    private static final int FEW_ROWS = 16;

    private final Rocks rocks;
    private final Backlog stored;
    private final RecentRows recent;
    private final Vacancies vacancies;
    private final Gaps gaps = new Gaps();
    private final AtomicLong appliedBytes = new AtomicLong();
    private final AtomicLong flushedBytes = new AtomicLong();
    private volatile long horizon;

    /** No grave is newer, so a read at or above it need not look among them. */
    private volatile long lastDeletion;

    /**
     * @param folder null to keep all in memory
     * @param holdsCompaction until {@link #allowCompaction}, so that it takes no space that recovery needs
     */
    public Versions(@Nullable Path folder, long cacheBytes, boolean holdsCompaction) {
        rocks = new Rocks(folder, cacheBytes, holdsCompaction);
        stored = new Backlog(rocks);
        vacancies = new Vacancies(stored);
        recent = new RecentRows(stored, vacancies);
        horizon = number(HORIZON_NOTE);
        lastDeletion = number(LAST_DELETION_NOTE);
        gaps.load(this);
    }

    /** The oldest timestamp that can be read. */
    public long horizon() {
        return horizon;
    }

    public @Nullable Cells read(Key key, long timestamp) {
        Cells cells = rocks.<@Nullable Cells>call(() -> cellsAt(key, newest(key, timestamp), timestamp));
        if (!gaps.isEmpty()) {
            gaps.check(KeyRange.of(key), timestamp);
        }
        checkKept(timestamp);
        return cells;
    }

    /** The first rows of a range, from at most {@code limit} keys. */
    public Page scan(KeyRange range, Direction direction, long timestamp, int limit) {
        Page page = direction == Direction.FORWARD && limit <= FEW_ROWS
                ? rocks.<@Nullable Page>call(() -> pageUnlessSlow(range, timestamp, limit))
                : rocks.call(() -> page(range, direction, timestamp, limit, RangeIterator.NO_LIMIT));
        if (page == null) {
            noteFirstRow(vacancies.emptied().trim(range));
            page = rocks.call(() -> page(range, direction, timestamp, limit, RangeIterator.NO_LIMIT));
        }
        gaps.check(range, timestamp);
        checkKept(timestamp);
        return page;
    }

    /** Gives each key in the range once for each commit that changed it, above one timestamp and up to another. */
    public void forEachChange(KeyRange range, long after, long through, Consumer<Key> action) {
        KeyRange times = new KeyRange(historyKey(after + 1, Key.MIN), historyKey(through + 1, Key.MIN));
        rocks.run(() -> {
            try (RangeIterator changes = stored.iterate(Family.HISTORY, times, Direction.FORWARD)) {
                for (Key change = changes.key(); change != null; change = changes.next()) {
                    Key key = new Key(Arrays.copyOfRange(change.bytes(), Long.BYTES, change.length()));
                    if (range.contains(key)) {
                        action.accept(key);
                    }
                }
            }
        });
        checkKept(after);
    }

    /** Whether raising the horizon to this timestamp would free anything. */
    public boolean hasHistoryThrough(long timestamp) {
        KeyRange times = new KeyRange(historyKey(horizon + 1, Key.MIN), historyKey(timestamp + 1, Key.MIN));
        return !times.isEmpty() && firstKey(Family.HISTORY, times, Direction.FORWARD) != null;
    }

    public byte @Nullable [] note(Key name) {
        return rocks.<byte @Nullable []>call(() -> stored.read(Family.NOTES, name));
    }

    /** A note that is a number, or 0 if there is none. */
    public long number(Key name) {
        byte[] note = note(name);
        return note == null ? 0 : ByteReader.longAt(note, 0);
    }

    public List<Key> noteNames(Key prefix) {
        return rocks.call(() -> {
            List<Key> names = new ArrayList<>();
            try (RangeIterator notes = stored.iterate(Family.NOTES, KeyRange.withPrefix(prefix), Direction.FORWARD)) {
                for (Key name = notes.key(); name != null; name = notes.next()) {
                    names.add(name);
                }
            }
            return names;
        });
    }

    /** Makes the changes all at once, or if it fails, none of them. They are durable after the next {@link #flush}. */
    public synchronized void apply(Consumer<Changes> changes) {
        rocks.run(() -> {
            try (Batch batch = new Batch(rocks)) {
                Changes made = new Changes(this, rocks, batch);
                changes.accept(made);
                stored.write(batch);
                made.showTo(recent);
                appliedBytes.addAndGet(batch.length());
                vacancies.learnFrom(made.newKeys(), lastDeletion > horizon);
            }
        });
    }

    /** Forgets the deletions that lie behind the horizon. No read can tell, so it needs no log. */
    public void clearOldGraves() {
        KeyRange rest = new KeyRange(Key.MIN, Key.MAX);
        while (!rest.isEmpty()) {
            rest = clearSomeGraves(rest);
        }
    }

    public Sizes sizes() {
        return new Sizes(this, rocks);
    }

    public void flush() {
        long applied = appliedBytes.get();
        // In one call, since a reopening between the two would put rows back in the backlog.
        rocks.run(() -> {
            stored.drain();
            rocks.flush();
        });
        flushedBytes.accumulateAndGet(applied, Math::max);
    }

    /** The size of what has been applied since the last {@link #flush} began. */
    public long unflushedBytes() {
        return appliedBytes.get() - flushedBytes.get();
    }

    /** The size of the files, with every version. */
    public long storedBytes() {
        return rocks.call(() -> rocks.db.getAggregatedLongProperty("rocksdb.total-sst-files-size"));
    }

    /** RocksDB takes no writes once a flush has found the disk full. */
    public boolean isHalted() {
        return rocks.isHalted();
    }

    /** Whether a flush or a compaction has failed since RocksDB was opened. */
    public boolean hasFailedInBackground() {
        return rocks.call(() -> rocks.db.getLongProperty("rocksdb.background-errors")) > 0;
    }

    /**
     * Clears RocksDB's failures by opening it afresh, with compaction held. Readers and writers wait meanwhile.
     *
     * @param replays asked beforehand for what will apply again all that was not flushed
     * @param onFailure is told before anyone is let in. RocksDB then stays closed, since rows may be missing
     */
    public synchronized void reopen(Supplier<List<Runnable>> replays, Consumer<Throwable> onFailure) {
        List<Runnable> toPresent = replays.get();
        rocks.reopen(
                () -> {
                    flushedBytes.set(appliedBytes.get());
                    stored.discard(); // The replay must build on the rows as they were flushed.
                    recent.forgetAll();
                    vacancies.forgetAll();
                    toPresent.forEach(Runnable::run);
                },
                onFailure);
    }

    public void allowCompaction() {
        rocks.allowCompaction();
    }

    /** Deletes the files that hold nothing but collected history. Compaction would come to them only after more writes. */
    public void dropOldFiles() {
        rocks.run(() -> rocks.db.deleteFilesInRanges(
                rocks.handle(Family.HISTORY), List.of(Key.MIN.bytes(), firstKeptHistory()), false));
    }

    /** Gives back the disk space of what was erased from the range, and of all collected history. */
    public void compact(KeyRange range) {
        rocks.run(() -> {
            rocks.db.compactRange(
                    rocks.handle(Family.ROWS),
                    range.start().bytes(),
                    range.end().bytes());
            rocks.db.compactRange(rocks.handle(Family.HISTORY), null, firstKeptHistory());
        });
    }

    /** What was not flushed is lost. */
    @Override
    public void close() {
        rocks.close();
        stored.close();
    }

    Gaps gaps() {
        return gaps;
    }

    Vacancies vacancies() {
        return vacancies;
    }

    static Key historyKey(long timestamp, Key key) {
        return new Key(new ByteWriter(Long.BYTES + key.length())
                .writeLong(timestamp)
                .write(key.bytes())
                .array());
    }

    /** A key's newest version. It may be left out if it is a deletion at or before {@code timestamp}. */
    @Nullable
    Version newest(Key key, long timestamp) throws RocksDBException {
        byte[] bytes = recent.read(key);
        if (bytes == null && lastDeletion > timestamp && !vacancies.hasNoGrave(key)) {
            bytes = stored.read(Family.GRAVES, key);
        }
        return bytes == null ? null : new Version(bytes);
    }

    @Nullable
    Key firstKey(Family family, KeyRange range, Direction direction) {
        return rocks.<@Nullable Key>call(() -> {
            try (RangeIterator keys = stored.iterate(family, range, direction)) {
                return keys.key();
            }
        });
    }

    /** Each of these is raised before the batch that calls for it is written, so that no reader misses it. */
    synchronized long raiseHorizon(long timestamp) {
        horizon = Math.max(horizon, timestamp);
        return horizon;
    }

    synchronized long raiseLastDeletion(long timestamp) {
        lastDeletion = Math.max(lastDeletion, timestamp);
        return lastDeletion;
    }

    private byte[] firstKeptHistory() {
        return historyKey(horizon + 1, Key.MIN).bytes();
    }

    private @Nullable Page pageUnlessSlow(KeyRange range, long timestamp, int limit) throws RocksDBException {
        try {
            return page(range, Direction.FORWARD, timestamp, limit, Vacancies.MANY_DELETED_KEYS);
        } catch (RocksDBException e) {
            if (e.getStatus() != null && e.getStatus().getCode() == Status.Code.Incomplete) {
                return null;
            }
            throw e;
        }
    }

    private Page page(KeyRange range, Direction direction, long timestamp, int limit, int maxSkipped)
            throws RocksDBException {
        // In this order, a row that is deleted meanwhile is met twice, rather than not at all.
        try (RangeIterator rows =
                        stored.iterate(Family.ROWS, vacancies.emptied().trim(range), direction, maxSkipped);
                RangeIterator graves =
                        lastDeletion > timestamp ? stored.iterate(Family.GRAVES, range, direction) : null) {
            return merge(rows, graves, range, direction, timestamp, limit);
        }
    }

    /** The search may be long, so batches go on meanwhile. */
    private void noteFirstRow(KeyRange range) {
        EmptyRanges.Search search;
        synchronized (this) {
            search = vacancies.emptied().begin(range);
        }
        Key firstRow = range.start();
        try {
            firstRow = firstKey(Family.ROWS, range, Direction.FORWARD);
        } finally {
            synchronized (this) {
                vacancies.emptied().end(search, firstRow);
            }
        }
    }

    private Page merge(
            RangeIterator rows,
            @Nullable RangeIterator graves,
            KeyRange range,
            Direction direction,
            long timestamp,
            int limit)
            throws RocksDBException {
        List<Row> found = new ArrayList<>();
        Key row = rows.key();
        Key grave = graves == null ? null : graves.key();
        long bytes = 0;
        for (int count = 1; row != null || grave != null; count++) {
            // A row that was put again has left its grave behind, which its history leads to anyway.
            boolean buried = row == null || (grave != null && direction.meetsFirst(grave, row));
            Key key = requireNonNull(buried ? grave : row);
            Cells cells = cellsAt(
                    key, new Version(requireNonNull(buried ? graves : rows).value()), timestamp);
            if (cells != null) {
                found.add(new Row(key, cells));
                bytes += cells.length();
            }
            if (count == limit || bytes >= PAGE_BYTES) {
                return new Page(found, direction.beyond(key, range));
            }
            row = buried ? row : rows.next();
            grave = key.equals(grave) ? requireNonNull(graves).next() : grave;
        }
        return new Page(found, new KeyRange(range.end(), range.end()));
    }

    private @Nullable Cells cellsAt(Key key, @Nullable Version newest, long timestamp) throws RocksDBException {
        Version version = newest;
        while (version != null && version.timestamp() > timestamp) {
            byte[] older = stored.read(Family.HISTORY, historyKey(version.oldestAfter(timestamp), key));
            version = older == null || older.length == 0 ? null : new Version(older);
        }
        return version == null ? null : version.cells();
    }

    private synchronized KeyRange clearSomeGraves(KeyRange range) {
        return rocks.call(() -> {
            try (RangeIterator graves = stored.iterate(Family.GRAVES, range, Direction.FORWARD);
                    Batch batch = new Batch(rocks)) {
                Key key = graves.key();
                for (int count = 0; key != null && count < GRAVES_AT_A_TIME; count++, key = graves.next()) {
                    if (new Version(graves.value()).timestamp() <= horizon) {
                        batch.set(Family.GRAVES, key, null);
                    }
                }
                stored.write(batch);
                return new KeyRange(key == null ? range.end() : key, range.end());
            }
        });
    }

    /** Fails if the timestamp is behind the horizon. A read checks afterwards, since versions may go meanwhile. */
    public void checkKept(long timestamp) {
        if (timestamp < horizon) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION, "The read timestamp " + instant(timestamp) + " is too old")
                    .because("The versions from before " + instant(horizon) + " have been collected.");
        }
    }

    private static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }
}
