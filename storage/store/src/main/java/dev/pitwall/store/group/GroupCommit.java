package dev.pitwall.store.group;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.disk.Log;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to a log and applies them. Whoever finds the log free writes all that is queued as one entry, while
 * later records queue for the next. So a lone caller hands nothing to another thread, and many share one sync.
 */
final class GroupCommit {
    /** An entry takes no further record once it is this large. */
    private static final int FULL_ENTRY_BYTES = 1 << 20;

    private final Log log;
    private final GroupState state;
    private final Health health;
    private final ReentrantLock mutex = new ReentrantLock();
    private final Condition entryDone = mutex.newCondition();
    private final Deque<Ticket> queue = new ArrayDeque<>();
    private boolean writing;

    private static final class Ticket {
        private final LogRecord record;
        private final byte[] bytes;
        private boolean done;
        private @Nullable SqlException failure;

        Ticket(LogRecord record) {
            this.record = record;
            this.bytes = LogFormat.encode(record);
        }

        boolean goesAlone() {
            return record instanceof LogRecord.Fill;
        }
    }

    GroupCommit(Log log, GroupState state, Health health) {
        this.log = log;
        this.state = state;
        this.health = health;
    }

    void replay(long index, byte[] entry) {
        state.apply(index, LogFormat.decode(entry));
    }

    /** Returns once the record is durable and applied. Only if it fails with UNKNOWN may the record be in the log. */
    void append(LogRecord record) {
        Ticket ticket = new Ticket(record);
        mutex.lock();
        try {
            queue.add(ticket);
            while (!ticket.done) {
                if (writing) {
                    entryDone.awaitUninterruptibly();
                } else {
                    writeNextEntry();
                }
            }
        } finally {
            mutex.unlock();
        }
        SqlException failure = ticket.failure;
        if (failure != null) { // Each caller gets its own, to which it may add a position.
            SqlException own = new SqlException(failure.code(), String.valueOf(failure.getMessage()), failure);
            throw failure.reason().map(own::because).orElse(own).hint(failure.hint());
        }
    }

    /** Lets the record go with the next entry, if there is one. */
    void appendEventually(LogRecord record) {
        mutex.lock();
        try {
            queue.add(new Ticket(record));
        } finally {
            mutex.unlock();
        }
    }

    /** Returns once no entry is being written. */
    void drain() {
        mutex.lock();
        try {
            while (writing) {
                entryDone.awaitUninterruptibly();
            }
        } finally {
            mutex.unlock();
        }
    }

    /** Called with the mutex, which it gives up while it writes. */
    private void writeNextEntry() {
        List<Ticket> tickets = new ArrayList<>(List.of(queue.remove()));
        int bytes = tickets.getFirst().bytes.length;
        while (!queue.isEmpty()
                && bytes < FULL_ENTRY_BYTES
                && !tickets.getFirst().goesAlone()
                && !queue.element().goesAlone()) {
            tickets.add(queue.remove());
            bytes += tickets.getLast().bytes.length;
        }
        writing = true;
        mutex.unlock();
        SqlException failure;
        try {
            failure = write(tickets, bytes);
        } finally {
            mutex.lock();
        }
        writing = false;
        for (Ticket ticket : tickets) {
            ticket.done = true;
            ticket.failure = failure;
        }
        entryDone.signalAll();
    }

    private @Nullable SqlException write(List<Ticket> tickets, int bytes) {
        try {
            ByteWriter entry = new ByteWriter(bytes);
            List<LogRecord> records = new ArrayList<>(tickets.size());
            for (Ticket ticket : tickets) {
                entry.write(ticket.bytes);
                records.add(ticket.record);
            }
            long index;
            try {
                health.check();
                index = log.append(entry.array());
            } catch (SqlException refusal) {
                return refusal;
            }
            try {
                state.apply(index, records);
            } catch (RuntimeException refusal) {
                log.retract(); // None of the batch was written, so the rows and the log agree again.
                return SqlException.from(refusal);
            }
            return null;
        } catch (IOException | RuntimeException | Error e) {
            health.fail(e);
            return Health.unknownOutcome(e);
        }
    }
}
