package dev.pitwall.tables.read;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.Demand;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Row;
import java.util.List;

/** Gathers entries into batches, each with its rows in any ancestors, and reads their columns. For one thread. */
final class BatchFiller implements AutoCloseable {
    private static final int BATCH_BYTES = 1 << 20;
    private static final int GROWTH = 4;

    /** In the first batch whose size shows only when its columns are read. */
    private static final int TRIAL_ROWS = 32;

    private final ReadPlan plan;
    private final Entries entries;

    /** The table's own, and then one for each ancestor. */
    private final TableColumns.Reader[] readers;

    private final Ancestor[] ancestors;

    /** How many rows it reads before it asks whether more are wanted. It starts small under a LIMIT. */
    private int step;

    /** What is left of the step. */
    private int room;

    /** How many rows are likely to fit in a batch's bytes. */
    private int fitting = Batch.MAX_ROWS;

    private final Reservation memory;
    private int rowCount;
    private long bytes;

    /** @param views of each of the plan's tables */
    BatchFiller(ReadPlan plan, List<View> views, ScanRequest request) {
        Demand demand = request.demand();
        this.memory = new Reservation(request.memory());
        this.plan = plan;
        List<TableColumns> tables = plan.tables();
        readers = new TableColumns.Reader[tables.size()];
        ancestors = new Ancestor[tables.size() - 1];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = tables.get(i).newReader(views.get(i), this::take);
            fitting = tables.get(i).goesBeyondEntries() ? TRIAL_ROWS : fitting;
            if (i > 0) {
                ancestors[i - 1] = new Ancestor(views.get(i), tables.get(i));
            }
        }
        Direction direction = demand.order() == Demand.Order.BACKWARD ? Direction.BACKWARD : Direction.FORWARD;
        entries = new Entries(views.getFirst(), plan.index(), tables.getFirst().entryAccess(), direction, this::notice);
        step = Math.clamp(demand.firstRows(), 1, Batch.MAX_ROWS);
        room = step;
    }

    /** Says where the next entries come from. */
    void moveTo(List<Stretch> stretches) {
        entries.start(stretches);
    }

    void startBatch() {
        for (TableColumns.Reader reader : readers) {
            reader.clear();
        }
        if (rowCount > 0) {
            fitting = Math.clamp((long) rowCount * BATCH_BYTES / bytes, 1, Math.min(GROWTH * fitting, Batch.MAX_ROWS));
        }
        rowCount = 0;
        bytes = 0;
        memory.close();
    }

    boolean hasRoom() {
        return rowCount < Math.min(room, fitting) && bytes < BATCH_BYTES;
    }

    /**
     * Adds the next entry, or returns false if the stretches have no more.
     *
     * @param last whether no further one will be taken from them
     */
    boolean addNext(boolean last) {
        int expected = last ? 1 : step < Batch.MAX_ROWS ? room - rowCount : Entries.ALL;
        Row entry = entries.next(expected);
        while (entry != null && !hasAncestors(entry)) {
            entry = entries.next(expected);
        }
        if (entry == null) {
            return false;
        }
        add(0, entry);
        for (int i = 0; i < ancestors.length; i++) {
            add(i + 1, requireNonNull(ancestors[i].above(entry.key())));
        }
        rowCount++;
        return true;
    }

    /** Returns the batch's rows. */
    int endBatch() {
        for (TableColumns.Reader reader : readers) {
            reader.seal();
        }
        room -= rowCount;
        if (room == 0 || step == Batch.MAX_ROWS) {
            step = Math.min(GROWTH * step, Batch.MAX_ROWS);
            room = step;
        }
        return rowCount;
    }

    Vector read(int column, int[] rows, int count) {
        ReadPlan.Origin origin = plan.origins().get(column);
        return readers[origin.table()].read(origin.column(), rows, count);
    }

    @Override
    public void close() {
        memory.close();
    }

    private void add(int table, Row row) {
        readers[table].add(row);
        take(row.key().length() + (long) row.cells().length());
    }

    /** A batch of the usual size is among the buffers that the memory budget leaves room for. */
    private void take(long more) {
        bytes += more;
        if (bytes > 2 * BATCH_BYTES) {
            memory.resize(bytes);
        }
    }

    private boolean hasAncestors(Row entry) {
        for (Ancestor ancestor : ancestors) {
            if (ancestor.above(entry.key()) == null) {
                return false;
            }
        }
        return true;
    }

    private void notice(Row passed) {
        for (Ancestor ancestor : ancestors) {
            ancestor.notice(passed);
        }
    }
}
