package dev.pitwall.tables.read;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.Lookup;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.store.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the entries for each key of a batch in turn. */
final class IndexLookup implements Lookup {
    private final BatchFiller filler;
    private final KeySearch.ByValues search;
    private final boolean firstOnly;
    private Batch keys = new Batch(List.of(), 0);
    private int keyRow;
    private int[] keyRows = new int[1];

    IndexLookup(ReadPlan plan, List<View> views, ScanRequest request, List<Integer> keyColumns, boolean firstOnly) {
        this.filler = new BatchFiller(plan, views, request);
        this.search = KeySearch.byColumns(plan.key(), request.filters(), keyColumns);
        this.firstOnly = firstOnly;
    }

    @Override
    public void open(Batch batch) {
        keys = batch;
        moveTo(0);
    }

    @Override
    public int nextBatch() {
        filler.startBatch();
        int count = 0;
        while (keyRow < keys.rowCount() && filler.hasRoom()) {
            boolean found = filler.addNext(firstOnly);
            if (found) {
                keyRows = count < keyRows.length ? keyRows : Arrays.copyOf(keyRows, 2 * count);
                keyRows[count++] = keyRow;
            }
            if (!found || firstOnly) {
                moveTo(keyRow + 1);
            }
        }
        return filler.endBatch();
    }

    @Override
    public int[] keyRows() {
        return keyRows;
    }

    @Override
    public Vector read(int column, int[] rows, int count) {
        return filler.read(column, rows, count);
    }

    @Override
    public void close() {
        filler.close();
    }

    private void moveTo(int row) {
        keyRow = row;
        if (row < keys.rowCount()) {
            Checkpoint.check();
            List<@Nullable Object> values = new ArrayList<>(keys.columns().size());
            keys.columns().forEach(column -> values.add(column.get(row)));
            filler.moveTo(search.stretches(values));
        }
    }
}
