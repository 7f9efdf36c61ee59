package dev.pitwall.store.version;

import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.List;
import org.rocksdb.RocksDBException;

/** One batch of changes to {@link Versions}. It does not see itself, so it may change each row only once. */
public final class Changes {
    private static final byte[] NO_VERSION = {};

    private final Versions versions;
    private final Rocks rocks;
    private final Batch batch;
    private final List<RecentRows.Entry> committed = new ArrayList<>();
    private final List<Key> uncached = new ArrayList<>();
    private boolean hasErased;
    private final List<Key> newKeys = new ArrayList<>();

    Changes(Versions versions, Rocks rocks, Batch batch) {
        this.versions = versions;
        this.rocks = rocks;
        this.batch = batch;
    }

    /** Gives each row a new version, with the columns of a patch merged into its newest. */
    public void commit(long timestamp, List<Write> writes) {
        rocks.run(() -> {
            boolean deleted = false;
            for (Write write : writes) {
                deleted |= addVersion(write.keyAt(timestamp), timestamp, write);
            }
            if (deleted) {
                setNumber(Versions.LAST_DELETION_NOTE, versions.raiseLastDeletion(timestamp));
            }
        });
    }

    /** Puts the rows that have no version yet, and keeps no history of that. */
    public void fill(long timestamp, List<Row> rows) {
        boolean untouched = isUntouched(rows);
        rocks.run(() -> {
            for (Row row : rows) {
                if (untouched || versions.newest(row.key(), timestamp) == null) {
                    putRow(row.key(), Version.after(null, timestamp, row.cells(), 0));
                    uncached.add(row.key());
                }
            }
        });
    }

    /** Removes the rows of a range, with no new version. What else is left of them goes with the horizon. */
    public void erase(long timestamp, KeyRange range) {
        hasErased = true;
        if (timestamp > versions.horizon()) {
            versions.gaps().add(range, timestamp, this);
        }
        if (range.isSingleKey()) {
            batch.set(Family.ROWS, range.start(), null);
        } else {
            batch.erase(Family.ROWS, range);
        }
    }

    /** Drops what only a read beneath the timestamp needs. */
    public void collect(long horizon) {
        setNumber(Versions.HORIZON_NOTE, versions.raiseHorizon(horizon));
        versions.gaps().forgetThrough(horizon, this);
        batch.erase(Family.HISTORY, new KeyRange(Key.MIN, Versions.historyKey(horizon + 1, Key.MIN)));
    }

    public void setNote(Key name, byte[] note) {
        batch.set(Family.NOTES, name, note);
    }

    public void setNumber(Key name, long number) {
        setNote(name, new ByteWriter(Long.BYTES).writeLong(number).array());
    }

    public void removeNote(Key name) {
        batch.set(Family.NOTES, name, null);
    }

    /** The committed keys that had no version before. */
    List<Key> newKeys() {
        return newKeys;
    }

    /** Brings the cache up to date, once the batch is written. */
    void showTo(RecentRows recent) {
        if (hasErased) {
            recent.forgetAll();
        } else {
            committed.forEach(recent::wrote);
            uncached.forEach(recent::forget);
        }
    }

    private void putRow(Key key, Version version) {
        versions.vacancies().beforeRow(key);
        batch.set(Family.ROWS, key, version.bytes());
    }

    /** Whether no key from the least of the rows to the greatest has a version. A sorted load so needs no lookups. */
    private boolean isUntouched(List<Row> rows) {
        Key least = Key.MAX;
        Key greatest = Key.MIN;
        for (Row row : rows) {
            least = Key.min(least, row.key());
            greatest = Key.max(greatest, row.key());
        }
        KeyRange span = new KeyRange(least, KeyRange.of(greatest).end());
        return !span.isEmpty()
                && versions.firstKey(Family.ROWS, span, Direction.FORWARD) == null
                && versions.firstKey(Family.GRAVES, span, Direction.FORWARD) == null;
    }

    /** Returns whether the new version is a deletion. */
    private boolean addVersion(Key key, long timestamp, Write write) throws RocksDBException {
        long horizon = versions.horizon();
        Version previous = versions.newest(key, horizon);
        if (previous == null) {
            newKeys.add(key);
        }
        Cells cells = write.applyTo(previous == null ? null : previous.cells());
        // Even a row that was not there gets its grave, which keeps a later fill from bringing it back.
        Version next = Version.after(previous, timestamp, cells == null ? null : cells.stamped(timestamp), horizon);
        batch.set(
                Family.HISTORY, Versions.historyKey(timestamp, key), previous == null ? NO_VERSION : previous.bytes());
        if (batch.large() == null) {
            committed.add(new RecentRows.Entry(key, cells == null ? null : next.bytes()));
        } else {
            uncached.add(key);
        }
        if (cells != null) {
            putRow(key, next);
            return false;
        }
        batch.set(Family.ROWS, key, null);
        versions.vacancies().beforeGrave(key);
        batch.set(Family.GRAVES, key, next.bytes());
        return true;
    }
}
