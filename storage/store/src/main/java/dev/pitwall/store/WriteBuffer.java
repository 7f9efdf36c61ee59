package dev.pitwall.store;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Page;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The writes of a transaction, one for each key, and what it takes to undo the latest. Safe for many threads. */
final class WriteBuffer {
    /** About what a write takes in memory beside its bytes. */
    static final long OVERHEAD_BYTES = 256;

    private final long limitBytes;
    private final NavigableMap<Key, Entry> entries = new TreeMap<>();
    private final List<Undo> undoLog = new ArrayList<>();
    private long bytes;

    record Entry(int space, Write write) {
        long bytes() {
            return OVERHEAD_BYTES + write.key().length() + write.cells().length();
        }
    }

    private record Undo(Key key, @Nullable Entry previous) {}

    WriteBuffer(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    synchronized void add(int space, Write write) {
        Entry previous = entries.get(write.key());
        set(
                write.key(),
                new Entry(space, previous == null ? write : previous.write().then(write)));
        if (bytes > limitBytes) {
            set(write.key(), previous);
            throw tooLarge("Its writes take more than " + ByteSizes.format(limitBytes) + ".");
        }
        undoLog.add(new Undo(write.key(), previous));
    }

    static SqlException tooLarge(String reason) {
        return new SqlException(ErrorCode.INVALID_ARGUMENT, "The transaction is too large")
                .because(reason)
                .hint("Make the change in several transactions.");
    }

    /** What they take in memory. */
    synchronized long bytes() {
        return bytes;
    }

    synchronized long bytesWritten() {
        return bytes - OVERHEAD_BYTES * entries.size();
    }

    synchronized void savepoint() {
        undoLog.clear();
    }

    synchronized void undoToSavepoint() {
        undoLog.reversed().forEach(undo -> set(undo.key(), undo.previous()));
        undoLog.clear();
    }

    synchronized void clear() {
        entries.clear();
        undoLog.clear();
        bytes = 0;
    }

    synchronized @Nullable Write get(Key key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.write();
    }

    /** In the order of their keys. */
    synchronized List<Entry> all() {
        return List.copyOf(entries.values());
    }

    /** The stored rows with the writes laid over them. A page takes time for its own rows alone. */
    synchronized Cursor.Pages over(Cursor.Pages stored, KeyRange range, Direction direction) {
        if (entries.subMap(range.start(), range.end()).isEmpty()) {
            return stored;
        }
        return (rest, limit) -> {
            List<Write> writes = first(limit, rest, direction);
            KeyRange asked = writes.size() < limit
                    ? rest
                    : direction.through(writes.getLast().key(), rest);
            Page page = stored.read(asked, limit);
            boolean isWhole = page.rest().isEmpty();
            KeyRange unread = direction == Direction.FORWARD
                    ? new KeyRange(isWhole ? asked.end() : page.rest().start(), rest.end())
                    : new KeyRange(
                            rest.start(), isWhole ? asked.start() : page.rest().end());
            writes.removeIf(write -> unread.contains(write.key()));
            return new Page(overlay(page.rows(), writes, direction), unread);
        };
    }

    private synchronized List<Write> first(int count, KeyRange range, Direction direction) {
        NavigableMap<Key, Entry> within = entries.subMap(range.start(), true, range.end(), false);
        Iterator<Entry> each = (direction == Direction.FORWARD ? within : within.descendingMap())
                .values()
                .iterator();
        List<Write> writes = new ArrayList<>();
        while (writes.size() < count && each.hasNext()) {
            writes.add(each.next().write());
        }
        return writes;
    }

    private static List<Row> overlay(List<Row> stored, List<Write> writes, Direction direction) {
        NavigableMap<Key, Row> rows = new TreeMap<>();
        stored.forEach(row -> rows.put(row.key(), row));
        for (Write write : writes) {
            Row before = rows.remove(write.key());
            Cells cells = write.applyTo(before == null ? null : before.cells());
            if (cells != null) {
                rows.put(write.key(), new Row(write.key(), cells));
            }
        }
        return List.copyOf((direction == Direction.FORWARD ? rows : rows.descendingMap()).values());
    }

    private void set(Key key, @Nullable Entry entry) {
        Entry previous = entry == null ? entries.remove(key) : entries.put(key, entry);
        bytes += (entry == null ? 0 : entry.bytes()) - (previous == null ? 0 : previous.bytes());
    }
}
