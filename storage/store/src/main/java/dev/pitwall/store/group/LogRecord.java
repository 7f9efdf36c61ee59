package dev.pitwall.store.group;

import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.List;

/** What a group's log says. One entry of the log holds many records. */
public sealed interface LogRecord {
    /** A transaction that wrote to this group alone. */
    record Commit(long timestamp, List<Write> writes) implements LogRecord {}

    /** A promise to apply these writes if the coordinator decides so. */
    record Prepare(long transaction, int coordinator, List<Write> writes) implements LogRecord {}

    /** The coordinator's decision to commit, with its own part of the writes. Until it is logged, nothing is decided. */
    record Decide(long transaction, long timestamp, List<Write> writes) implements LogRecord {}

    /** The outcome of a prepared transaction: its commit timestamp, or {@link #ABORTED}. */
    record Resolve(long transaction, long timestamp) implements LogRecord {
        public static final long ABORTED = 0;
    }

    /** Every participant has logged the decision, so nobody will ask for it. */
    record Forget(long transaction) implements LogRecord {}

    /** Rows that go beneath any newer version. It takes no locks, so it has a log entry to itself. */
    record Fill(long timestamp, List<Row> rows) implements LogRecord {}

    /** Ranges that nobody will write again, or read from the timestamp on. An earlier read of them fails. */
    record Erase(long timestamp, List<KeyRange> ranges) implements LogRecord {}

    /** A new horizon for old versions. */
    record Collect(long horizon) implements LogRecord {}
}
