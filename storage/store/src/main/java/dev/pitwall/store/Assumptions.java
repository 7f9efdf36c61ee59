package dev.pitwall.store;

import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.lock.Lock;
import dev.pitwall.store.lock.Locker;
import dev.pitwall.store.version.Versions;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a repeatable-read transaction needs to be, when it commits, as it was in its snapshot. */
final class Assumptions {
    private final Node node;
    private final Set<Lock> locks = Collections.synchronizedSet(new LinkedHashSet<>());
    private @Nullable Snapshot snapshot;

    Assumptions(Node node) {
        this.node = node;
    }

    /** It is taken at the first read. */
    synchronized Snapshot snapshot() {
        if (snapshot == null) {
            snapshot = new Snapshot(node, node.clock().latest());
        }
        return snapshot;
    }

    void add(Lock lock) {
        locks.add(lock);
    }

    int count() {
        return locks.size();
    }

    /** Takes the locks that were put off, and aborts the locker if anything beneath them has changed meanwhile. */
    synchronized void verify(Locker locker, List<WriteBuffer.Entry> writes) {
        if (snapshot == null) {
            return; // With no read, it is as if its snapshot were taken now.
        }
        for (WriteBuffer.Entry entry : writes) {
            if (entry.write().keyStamps().isEmpty()) {
                long columns = entry.write().columns();
                add(Access.reading(entry.space(), columns)
                        .toWrite(columns)
                        .on(KeyRange.of(entry.write().key())));
            }
        }
        for (Lock lock : locks) {
            node.lock(locker, lock);
            if (hasChanged(snapshot, lock.range(), lock.reads())) {
                locker.abort("Another transaction changed a row that it depends on, after its snapshot was taken.");
                locker.checkActive();
            }
        }
    }

    private boolean hasChanged(Snapshot then, KeyRange range, long columns) {
        if (range.equals(KeyRange.of(range.start()))) {
            return !agree(then.read(range.start()), node.versions().read(range.start(), Versions.NEWEST), columns);
        }
        Cursor before = then.scan(range, Direction.FORWARD);
        Cursor now = new Cursor(range, Direction.FORWARD, node.newestPages(Direction.FORWARD));
        for (Row old = before.next(); old != null; old = before.next()) {
            Row row = now.next();
            if (row == null || !row.key().equals(old.key()) || !agree(old.cells(), row.cells(), columns)) {
                return true;
            }
        }
        return now.next() != null;
    }

    private static boolean agree(@Nullable Cells a, @Nullable Cells b, long columns) {
        return (a == null || b == null) ? a == b : a.only(columns).equals(b.only(columns));
    }
}
