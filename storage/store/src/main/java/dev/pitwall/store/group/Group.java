package dev.pitwall.store.group;

import dev.pitwall.store.disk.Log;
import dev.pitwall.store.lock.LockTable;
import dev.pitwall.store.lock.Patience;
import dev.pitwall.store.time.TrueTime;
import dev.pitwall.store.version.Versions;
import java.io.IOException;

/** One log, with the locks and timestamps of the keys that it orders. */
public final class Group {
    private final int id;
    private final Log log;
    private final LockTable locks;
    private final Timeline timeline;
    private final GroupState state;
    private final GroupCommit writer;

    /** Applies what the log holds beyond the last flush. */
    public Group(int id, int groupCount, Log log, Versions versions, TrueTime clock, Patience patience, Health health) {
        this.id = id;
        this.log = log;
        locks = new LockTable(patience);
        timeline = new Timeline(clock, id, groupCount);
        state = new GroupState(id, versions);
        writer = new GroupCommit(log, state, health);
        log.recover(state.appliedIndex(), writer::replay);
    }

    public int id() {
        return id;
    }

    public LockTable locks() {
        return locks;
    }

    public Timeline timeline() {
        return timeline;
    }

    public GroupState state() {
        return state;
    }

    /** Returns once the record is durable and applied. Only if it fails with UNKNOWN may the record be in the log. */
    public void append(LogRecord record) {
        writer.append(record);
    }

    /** For a record that recovery can do without. */
    public void appendEventually(LogRecord record) {
        writer.appendEventually(record);
    }

    /** Returns once no entry is being written. */
    public void drain() {
        writer.drain();
    }

    public long appliedIndex() {
        return state.appliedIndex();
    }

    /** What will bring the rows back to where they are now, once they have fallen back to the last flush. */
    public Runnable replayToPresent() {
        long present = appliedIndex();
        return () -> log.reread(appliedIndex(), present, writer::replay);
    }

    /** The effects of the entries must have been flushed. */
    public void discardLogThrough(long index) throws IOException {
        log.discardThrough(index);
    }
}
