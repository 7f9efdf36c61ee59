package dev.pitwall.tables.catalog;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.List;

/** Puts many entries into the store beneath newer versions, a batch at a time. No key may repeat. */
final class Filler {
    private static final int BATCH_BYTES = 1 << 20;

    private final Store store;
    private final long timestamp;
    private final List<Row> batch = new ArrayList<>();
    private int bytes;

    Filler(Store store, long timestamp) {
        this.store = store;
        this.timestamp = timestamp;
    }

    void add(Write put) {
        batch.add(new Row(put.key(), put.cells()));
        bytes += put.key().length() + put.cells().length();
        if (bytes >= BATCH_BYTES) {
            flush();
        }
    }

    void flush() {
        Checkpoint.check();
        store.fill(timestamp, batch);
        batch.clear();
        bytes = 0;
    }
}
