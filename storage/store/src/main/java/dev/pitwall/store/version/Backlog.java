package dev.pitwall.store.version;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/**
 * Reads and writes RocksDB through the small batches that it has not yet been given. They are in the log already, so a
 * commit need not wait for RocksDB, and a background thread hands over many at once, with one value for each busy key.
 *
 * <p>Batches gather in the open layer. That is sealed, written as one batch and only then dropped. A reader takes the
 * layers before it asks RocksDB, so it misses nothing that was written before it began. It may see a part of a batch that
 * is written while it starts. If RocksDB refuses a layer, that stays readable, and further batches are refused until it
 * has gone in.
 *
 * <p>Every method but {@link #close} is called within a {@link Rocks#call}, and {@link #write} by one thread at a time.
 * Locks are taken in this order: {@link Versions}, RocksDB's gate, {@code draining}, this object.
 */
final class Backlog implements AutoCloseable {
    /** The open layer is handed over at this size. */
    private static final long DRAIN_BYTES = 256 << 10;

    /** At this size a writer does the work itself, which bounds the memory. */
    private static final long MOST_BYTES = 4 * DRAIN_BYTES;

    private final Rocks rocks;
    private final Object draining = new Object();
    private final ExecutorService drainer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("pitwall-store-backlog").factory());
    private volatile Layers layers = Layers.none();
    private volatile boolean isRefused;

    /** @param batch the number of the last that is whole */
    private record Layers(
            Layer open, long openBytes, @Nullable Layer sealed, long batch) {
        static Layers none() {
            return new Layers(new Layer(), 0, null, 0);
        }
    }

    Backlog(Rocks rocks) {
        this.rocks = rocks;
    }

    byte @Nullable [] read(Family family, Key key) throws RocksDBException {
        Layers seen = layers;
        Edit edit = seen.open().find(family, key, seen.batch());
        if (edit == null && seen.sealed() != null) {
            edit = seen.sealed().find(family, key, seen.batch());
        }
        return edit == null ? rocks.db.get(rocks.handle(family), key.bytes()) : edit.value();
    }

    RangeIterator iterate(Family family, KeyRange range, Direction direction) {
        return iterate(family, range, direction, RangeIterator.NO_LIMIT);
    }

    /** @param maxSkipped how many deleted or replaced keys one step may pass, before it fails as incomplete */
    RangeIterator iterate(Family family, KeyRange range, Direction direction, int maxSkipped) {
        Layers seen = layers;
        RangeIterator keys = new RocksRange(rocks, family, range, direction, maxSkipped);
        if (seen.sealed() != null) {
            keys = seen.sealed().over(keys, family, range, direction, seen.batch());
        }
        return seen.open().over(keys, family, range, direction, seen.batch());
    }

    /** Makes the edits all at once, or if it fails, none of them. */
    void write(Batch batch) throws RocksDBException {
        WriteBatch large = batch.large();
        if (large != null || isRefused || layers.openBytes() > MOST_BYTES) {
            drain();
        }
        if (large != null) {
            rocks.db.write(rocks.unlogged, large);
        } else if (add(batch.edits(), batch.heapBytes())) {
            drainer.execute(this::drainInBackground);
        }
    }

    /** Gives RocksDB all that was written before the call. */
    void drain() throws RocksDBException {
        synchronized (draining) {
            try {
                writeSealed();
                seal();
                writeSealed();
            } finally {
                isRefused = layers.sealed() != null;
            }
        }
    }

    /** Forgets the batches, for when the log is about to be replayed. Nobody else may be in a call. */
    void discard() {
        layers = Layers.none();
        isRefused = false;
    }

    @Override
    public void close() {
        drainer.close();
    }

    /** Returns whether this batch made the open layer worth draining. */
    private synchronized boolean add(List<Edit> batch, long bytes) {
        Layers before = layers;
        long number = before.batch() + 1;
        for (Edit edit : batch) {
            before.open().add(number, edit);
        }
        layers = new Layers(before.open(), before.openBytes() + bytes, before.sealed(), number);
        return before.openBytes() < DRAIN_BYTES && before.openBytes() + bytes >= DRAIN_BYTES;
    }

    private synchronized void seal() {
        if (layers.openBytes() > 0) {
            layers = new Layers(new Layer(), 0, layers.open(), layers.batch());
        }
    }

    private void writeSealed() throws RocksDBException {
        Layer sealed = layers.sealed();
        if (sealed != null) {
            EncodedBatch.write(sealed.inOrder(layers.batch()), rocks);
            dropSealed();
        }
    }

    private synchronized void dropSealed() {
        layers = new Layers(layers.open(), layers.openBytes(), null, layers.batch());
    }

    private void drainInBackground() {
        try {
            rocks.run(this::drain);
        } catch (SqlException _) {
            // The next writer tries again, and so learns the cause.
        }
    }
}
