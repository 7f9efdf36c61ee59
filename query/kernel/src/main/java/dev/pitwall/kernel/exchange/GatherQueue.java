package dev.pitwall.kernel.exchange;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Sink;
import dev.pitwall.kernel.runtime.FirstFailure;
import dev.pitwall.kernel.runtime.Place;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands the parts that many threads write to one reader, in order, in bounded memory.
 *
 * <p>A writer waits while the queue is full, unless the reader is waiting for that writer's own part. Parts are begun in
 * order, so some thread always has the reader's part, and neither side can wait for the other forever. A failure takes
 * its part's place in the order: a reader that stops sooner, at a LIMIT, never sees it.
 */
final class GatherQueue implements Sink {
    private static final long MAX_BYTES = 32L << 20;
    private static final int FREE_DIVISOR = 8;
    private static final int BATCH_OVERHEAD_BYTES = 1024;

    private final Place place;
    private final Reservation memory;
    private final Map<Integer, ArrayDeque<Batch>> parts = new HashMap<>();
    private final BitSet ended = new BitSet();
    private final FirstFailure failure = new FirstFailure();
    private long bytes;
    private int readerPart;
    private int partCount = Integer.MAX_VALUE;
    private boolean closed;

    GatherQueue(Place place) {
        this.place = place;
        this.memory = place.newReservation();
    }

    @Override
    public Writer newWriter() {
        return new Writer() {
            @Override
            public void write(int part, Batch batch) {
                put(part, batch.copy());
            }

            @Override
            public void endPart(int part) {
                end(part, part + 1);
            }
        };
    }

    private synchronized void put(int part, Batch batch) {
        while (isFull() && !isAwaited(part) && isWanted(part)) {
            await();
        }
        if (isWanted(part)) {
            parts.computeIfAbsent(part, _ -> new ArrayDeque<>()).add(batch);
            account(batch.retainedBytes() + BATCH_OVERHEAD_BYTES);
            notifyAll();
        }
    }

    private boolean isFull() {
        return bytes > Math.min(MAX_BYTES, place.freeBytes() / FREE_DIVISOR);
    }

    private boolean isAwaited(int part) {
        ArrayDeque<Batch> waiting = parts.get(part);
        return part == readerPart && (waiting == null || waiting.size() < 2);
    }

    private boolean isWanted(int part) {
        return !closed && !failure.happenedBefore(part);
    }

    private synchronized void end(int from, int to) {
        ended.set(from, to);
        notifyAll();
    }

    @Override
    public void endPartsBefore(int part) {
        end(0, part);
    }

    @Override
    public synchronized void fail(int part, Throwable cause) {
        failure.record(part, cause);
        notifyAll();
    }

    /** Says that every writer has gone, after a failure if there is one. */
    synchronized void finish(@Nullable Throwable cause) {
        partCount = ended.nextClearBit(0);
        if (cause != null) {
            failure.record(partCount, cause);
        }
        notifyAll();
    }

    /** The next batch in order, or null at the end. */
    synchronized @Nullable Batch take() {
        while (true) {
            ArrayDeque<Batch> waiting = parts.get(readerPart);
            if (waiting != null && !waiting.isEmpty()) {
                Batch batch = waiting.remove();
                account(-batch.retainedBytes() - BATCH_OVERHEAD_BYTES);
                notifyAll();
                return batch;
            }
            if (failure.happenedBefore(readerPart + 1)) {
                failure.rethrow();
            }
            if (ended.get(readerPart)) {
                parts.remove(readerPart++);
                notifyAll();
            } else if (readerPart >= partCount) {
                return null;
            } else {
                await();
                place.checkCancelled();
            }
        }
    }

    synchronized void close() {
        closed = true;
        parts.clear();
        memory.close();
        notifyAll();
    }

    private void account(long change) {
        bytes += change;
        memory.resize(bytes);
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private void await() {
        try {
            wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SqlException(ErrorCode.CANCELLED, "The thread was interrupted", e);
        }
    }
}
