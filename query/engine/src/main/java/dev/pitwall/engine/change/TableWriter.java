package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes the next version of a temporary table from the rows that an {@link AnalyzedChange}'s query gives. */
public final class TableWriter implements AutoCloseable {
    private final AnalyzedChange.Kind kind;
    private final List<Integer> written;
    private final Reservation memory;
    private final TemporaryTable original;
    private TemporaryTable table;

    /** By the place of the batch that they apply to. */
    private final Map<Integer, Edits> edits = new HashMap<>();

    /** What is to change in one batch. */
    private static final class Edits {
        /** For each row, 0 if it stays, or else 1 more than the place of its new values. */
        private final int[] replacements = new int[Batch.MAX_ROWS];

        private final BatchBuilder values;

        Edits(Batch like) {
            values = new BatchBuilder(Lists.map(like.columns(), Vector::type));
        }
    }

    public TableWriter(TemporaryTable table, AnalyzedChange.Kind kind, List<Integer> written, MemoryBudget memory) {
        this.original = table;
        this.table = table;
        this.kind = kind;
        this.written = written;
        this.memory = new Reservation(memory.child("The change to " + table.name()));
    }

    public void add(Batch rows) {
        int keys = kind == AnalyzedChange.Kind.INSERT ? 0 : 1;
        Batch values = new Batch(rows.columns().subList(keys, keys + written.size()), rows.rowCount());
        for (int i = 0; i < written.size(); i++) {
            table.checkWritable(written.get(i), values.column(i));
        }
        if (kind == AnalyzedChange.Kind.INSERT) {
            table = table.plus(values.copy());
            memory.resize(Math.max(0, table.retainedBytes() - original.retainedBytes()));
            return;
        }
        long[] positions = ((LongVector) rows.column(0).flatten()).values();
        int start = 0;
        for (int end = 1; end <= rows.rowCount(); end++) {
            if (end == rows.rowCount() || positions[end] / Batch.MAX_ROWS != positions[start] / Batch.MAX_ROWS) {
                edit(positions, start, values.slice(start, end));
                start = end;
            }
        }
    }

    public TemporaryTable finish() {
        if (edits.isEmpty()) {
            return table;
        }
        TemporaryTable next = table.emptied();
        int place = 0;
        for (Batch batch : table.batches()) {
            Edits changes = edits.remove(place++);
            next = next.plus(
                    changes == null
                            ? batch
                            : kind == AnalyzedChange.Kind.DELETE ? deleted(batch, changes) : updated(batch, changes));
        }
        return next;
    }

    @Override
    public void close() {
        memory.close();
    }

    /** Records new values for rows of one batch, whose positions begin at {@code start}. */
    private void edit(long[] positions, int start, Batch values) {
        Edits changes = edits.computeIfAbsent((int) (positions[start] / Batch.MAX_ROWS), _ -> {
            memory.grow((long) Integer.BYTES * Batch.MAX_ROWS);
            return new Edits(values);
        });
        for (int i = 0; i < values.rowCount(); i++) {
            int row = (int) (positions[start + i] % Batch.MAX_ROWS);
            if (changes.replacements[row] != 0) {
                throw SqlException.outOfRange("UPDATE matches a row of " + table.name() + " more than once")
                        .because("Each row may be joined to at most one row of the FROM clause.");
            }
            changes.replacements[row] = changes.values.rowCount() + i + 1;
        }
        long before = changes.values.build().retainedBytes();
        changes.values.append(values);
        memory.grow(changes.values.build().retainedBytes() - before);
    }

    private Batch deleted(Batch batch, Edits changes) {
        int[] kept = IntStream.range(0, batch.rowCount())
                .filter(row -> changes.replacements[row] == 0)
                .toArray();
        Batch rest = batch.select(kept, kept.length).copy();
        memory.grow(rest.retainedBytes());
        return rest;
    }

    private Batch updated(Batch batch, Edits changes) {
        int count = batch.rowCount();
        int[] sources = new int[count];
        Arrays.setAll(sources, row -> changes.replacements[row] == 0 ? row : count + changes.replacements[row] - 1);
        Batch values = changes.values.build();
        List<Vector> columns = new ArrayList<>(batch.columns());
        for (int i = 0; i < written.size(); i++) {
            Vector old = batch.column(written.get(i));
            VectorBuilder both = VectorBuilder.of(old.type());
            both.append(old);
            both.append(values.column(i));
            FlatVector column = both.build().select(sources, count).copy();
            memory.grow(column.retainedBytes());
            columns.set(written.get(i), column);
        }
        memory.grow(-values.retainedBytes());
        return new Batch(columns, count);
    }
}
