package dev.pitwall.engine.change;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the next version of a temporary table. A row is named by its position in the version that it starts from. */
public final class TableWriter implements AutoCloseable {
    private static final int DELETED = -1;

    private final TemporaryTable original;
    private final List<Integer> updated;
    private final Reservation memory;

    /** The appended rows, which are kept apart so that positions stay as they are. */
    private TemporaryTable added;

    /** By the place of the batch that they apply to. */
    private final Map<Integer, Edits> edits = new HashMap<>();

    /** What is to change in one batch. */
    private static final class Edits {
        /** For each row, 0 if it stays, {@link #DELETED}, or else 1 more than the place of its new values. */
        private final int[] fates = new int[Batch.MAX_ROWS];

        private @Nullable BatchBuilder values;
    }

    /** @param updated the places of the columns that {@link #update} sets */
    public TableWriter(TemporaryTable table, List<Integer> updated, MemoryBudget memory) {
        this.original = table;
        this.added = table.emptied();
        this.updated = updated;
        this.memory = new Reservation(memory.child("The change to " + table.name()));
    }

    /** @param rows with every column of the table */
    public void append(Batch rows) {
        for (int place = 0; place < rows.columns().size(); place++) {
            original.checkWritable(place, rows.column(place));
        }
        long before = added.retainedBytes();
        added = added.plus(rows.copy());
        memory.grow(added.retainedBytes() - before);
    }

    /** Returns which of the rows had not been changed yet. */
    int[] delete(long[] positions, int count) {
        return IntStream.range(0, count)
                .filter(row -> decide(positions[row], DELETED))
                .toArray();
    }

    /** Likewise. */
    int[] update(long[] positions, Batch values) {
        for (int i = 0; i < updated.size(); i++) {
            original.checkWritable(updated.get(i), values.column(i));
        }
        IntStream.Builder fresh = IntStream.builder();
        int start = 0;
        for (int end = 1; end <= values.rowCount(); end++) {
            if (end == values.rowCount() || positions[end] / Batch.MAX_ROWS != positions[start] / Batch.MAX_ROWS) {
                int first = keep(editsAt(positions[start]), values.slice(start, end));
                for (int row = start; row < end; row++) {
                    if (decide(positions[row], first + row - start + 1)) {
                        fresh.add(row);
                    }
                }
                start = end;
            }
        }
        return fresh.build().toArray();
    }

    public TemporaryTable finish() {
        TemporaryTable next = original;
        if (!edits.isEmpty()) {
            next = original.emptied();
            int place = 0;
            for (Batch batch : original.batches()) {
                Edits changes = edits.remove(place++);
                next = next.plus(changes == null ? batch : withoutDeleted(withUpdates(batch, changes), changes));
            }
        }
        for (Batch batch : added.batches()) {
            next = next.plus(batch);
        }
        return next;
    }

    @Override
    public void close() {
        memory.close();
    }

    private Edits editsAt(long position) {
        return edits.computeIfAbsent((int) (position / Batch.MAX_ROWS), _ -> {
            memory.grow((long) Integer.BYTES * Batch.MAX_ROWS);
            return new Edits();
        });
    }

    /** Returns false if the row has its fate already. */
    private boolean decide(long position, int fate) {
        int[] fates = editsAt(position).fates;
        int row = (int) (position % Batch.MAX_ROWS);
        if (fates[row] != 0) {
            return false;
        }
        fates[row] = fate;
        return true;
    }

    /** Returns the place of the first among the batch's new values. */
    private int keep(Edits changes, Batch values) {
        if (changes.values == null) {
            changes.values = new BatchBuilder(Lists.map(values.columns(), Vector::type));
        }
        BatchBuilder kept = changes.values;
        long before = kept.build().retainedBytes();
        kept.append(values);
        memory.grow(kept.build().retainedBytes() - before);
        return kept.rowCount() - values.rowCount();
    }

    private Batch withoutDeleted(Batch batch, Edits changes) {
        int[] kept = IntStream.range(0, batch.rowCount())
                .filter(row -> changes.fates[row] != DELETED)
                .toArray();
        if (kept.length == batch.rowCount()) {
            return batch;
        }
        Batch rest = batch.select(kept, kept.length).copy();
        memory.grow(rest.retainedBytes());
        return rest;
    }

    private Batch withUpdates(Batch batch, Edits changes) {
        if (changes.values == null) {
            return batch;
        }
        int count = batch.rowCount();
        int[] sources = new int[count];
        Arrays.setAll(sources, row -> changes.fates[row] <= 0 ? row : count + changes.fates[row] - 1);
        Batch values = changes.values.build();
        List<Vector> columns = new ArrayList<>(batch.columns());
        for (int i = 0; i < updated.size(); i++) {
            Vector old = batch.column(updated.get(i));
            VectorBuilder both = VectorBuilder.of(old.type());
            both.append(old);
            both.append(values.column(i));
            FlatVector column = both.build().select(sources, count).copy();
            memory.grow(column.retainedBytes());
            columns.set(updated.get(i), column);
        }
        memory.grow(-values.retainedBytes());
        return new Batch(columns, count);
    }
}
