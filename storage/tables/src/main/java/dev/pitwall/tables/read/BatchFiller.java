package dev.pitwall.tables.read;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.Demand;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Row;
import java.util.List;

/** Gathers entries into batches, each with its rows in any ancestors, and reads their columns. For one thread. */
final class BatchFiller {
    private static final int BATCH_BYTES = 1 << 20;
    private static final int GROWTH = 4;

    private final ReadPlan plan;
    private final Entries entries;

    /** The table's own, and then one for each ancestor. */
    private final TableColumns.Reader[] readers;

    private final Ancestor[] ancestors;

    /** The size of the next batch. It starts small if few rows are wanted, so that no more are read and locked. */
    private int room;

    private int rowCount;
    private long bytes;

    /** @param views of each of the plan's tables */
    BatchFiller(ReadPlan plan, List<View> views, Demand demand) {
        this.plan = plan;
        List<TableColumns> tables = plan.tables();
        readers = new TableColumns.Reader[tables.size()];
        ancestors = new Ancestor[tables.size() - 1];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = tables.get(i).newReader(views.get(i));
            if (i > 0) {
                ancestors[i - 1] = new Ancestor(views.get(i), tables.get(i));
            }
        }
        Direction direction = demand.order() == Demand.Order.BACKWARD ? Direction.BACKWARD : Direction.FORWARD;
        entries = new Entries(views.getFirst(), plan.index(), tables.getFirst().entryAccess(), direction, this::notice);
        room = Math.clamp(demand.firstRows(), 1, Batch.MAX_ROWS);
    }

    /** Says where the next entries come from. */
    void moveTo(List<Stretch> stretches) {
        entries.start(stretches);
    }

    void startBatch() {
        for (TableColumns.Reader reader : readers) {
            reader.clear();
        }
        rowCount = 0;
        bytes = 0;
    }

    boolean hasRoom() {
        return rowCount < room && bytes < BATCH_BYTES;
    }

    /**
     * Adds the next entry, or returns false if the stretches have no more.
     *
     * @param last whether no further one will be taken from them
     */
    boolean addNext(boolean last) {
        int expected = last ? 1 : room < Batch.MAX_ROWS ? room - rowCount : Entries.ALL;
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
        room = rowCount < room ? room : Math.min(GROWTH * room, Batch.MAX_ROWS);
        return rowCount;
    }

    Vector read(int column, int[] rows, int count) {
        ReadPlan.Origin origin = plan.origins().get(column);
        return readers[origin.table()].read(origin.column(), rows, count);
    }

    private void add(int table, Row row) {
        readers[table].add(row);
        bytes += row.key().length() + row.cells().length();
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
