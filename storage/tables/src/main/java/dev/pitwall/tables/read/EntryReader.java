package dev.pitwall.tables.read;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.ScanReader;
import dev.pitwall.store.data.Row;
import java.util.List;

/** Reads an index's entries in batches. */
final class EntryReader implements ScanReader {
    private static final int BATCH_BYTES = 1 << 20;

    private final List<List<Stretch>> partitions;
    private final Entries entries;
    private final EntryDecoder decoder;
    private int rowCount;

    EntryReader(List<List<Stretch>> partitions, Entries entries, EntryDecoder decoder) {
        this.partitions = partitions;
        this.entries = entries;
        this.decoder = decoder;
    }

    @Override
    public void open(int partition) {
        entries.start(partitions.get(partition));
    }

    @Override
    public int nextBatch() {
        decoder.clear();
        rowCount = 0;
        for (long bytes = 0; rowCount < Batch.MAX_ROWS && bytes < BATCH_BYTES; rowCount++) {
            Row entry = entries.next();
            if (entry == null) {
                break;
            }
            decoder.add(entry, entries.partStarts());
            bytes += entry.key().length() + entry.cells().length();
        }
        return rowCount;
    }

    @Override
    public Vector read(int column, int[] rows, int count) {
        Vector all = decoder.column(column);
        return count == rowCount ? all : all.select(rows, count);
    }
}
