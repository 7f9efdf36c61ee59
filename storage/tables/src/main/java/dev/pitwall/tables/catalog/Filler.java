package dev.pitwall.tables.catalog;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * Puts many entries into the store beneath newer versions. No key may repeat. While another thread stores one batch, the
 * caller makes the next.
 */
final class Filler implements AutoCloseable {
    private static final int BATCH_BYTES = 1 << 20;
    private static final Executor NEW_THREAD =
            work -> Thread.ofPlatform().daemon().name("pitwall-filler").start(work);

    private final Store store;
    private final long timestamp;
    private List<Row> batch = new ArrayList<>();
    private int bytes;
    private CompletableFuture<?> storing = CompletableFuture.completedFuture(true);

    Filler(Store store, long timestamp) {
        this.store = store;
        this.timestamp = timestamp;
    }

    void add(Write put) {
        batch.add(new Row(put.key(), put.cells()));
        bytes += put.key().length() + put.cells().length();
        if (bytes >= BATCH_BYTES) {
            List<Row> full = takeBatch();
            storing = CompletableFuture.runAsync(() -> store.fill(timestamp, full), NEW_THREAD);
        }
    }

    /** Returns once all that was added is stored. */
    void flush() {
        store.fill(timestamp, takeBatch());
    }

    /** Drops what was not flushed. No entry arrives afterwards, so what did arrive can be erased. */
    @Override
    public void close() {
        storing.exceptionally(_ -> null).join();
    }

    /** Waits for the batch before, and throws its failure. */
    private List<Row> takeBatch() {
        Checkpoint.check();
        try {
            storing.join();
        } catch (CompletionException e) {
            throw SqlException.from(requireNonNull(e.getCause()));
        }
        List<Row> taken = batch;
        batch = new ArrayList<>(taken.size());
        bytes = 0;
        return taken;
    }
}
