package dev.pitwall.engine.definition;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.source.WritableTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a temporary table. A change makes a new version, which shares the batches that it left alone. So a
 * statement that fails changes nothing, and an open result goes on reading the version that it started with.
 */
public final class TemporaryTable implements Defined {
    /** The key that UPDATE and DELETE read: a row's batch times {@link Batch#MAX_ROWS}, plus its place there. */
    private static final TableColumn POSITION = new TableColumn("", ScalarType.INT64, true, "");

    /** About what a vector takes beside its values, which matters in a table of few rows. */
    private static final int VECTOR_OVERHEAD_BYTES = 96;

    private final String name;
    private final List<TableColumn> columns;
    private final Set<Integer> notNull;
    private final @Nullable Link last;

    /** A batch after those before it, so that appending takes the same time however many there are. */
    private static final class Link {
        private final @Nullable Link previous;
        private final Batch batch;
        private final long totalBytes;

        Link(@Nullable Link previous, Batch batch) {
            this.previous = previous;
            this.batch = batch;
            this.totalBytes = (previous == null ? 0 : previous.totalBytes)
                    + batch.retainedBytes()
                    + (long) VECTOR_OVERHEAD_BYTES * batch.columns().size();
        }
    }

    /** @param notNull the places of the columns that take no NULL */
    public TemporaryTable(String name, List<TableColumn> columns, Set<Integer> notNull) {
        this(name, columns, notNull, null);
    }

    private TemporaryTable(String name, List<TableColumn> columns, Set<Integer> notNull, @Nullable Link last) {
        this.name = name;
        this.columns = columns;
        this.notNull = notNull;
        this.last = last;
    }

    public String name() {
        return name;
    }

    public long retainedBytes() {
        return last == null ? 0 : last.totalBytes;
    }

    public List<Batch> batches() {
        List<Batch> batches = new ArrayList<>();
        for (Link link = last; link != null; link = link.previous) {
            batches.add(link.batch);
        }
        return batches.reversed();
    }

    public TemporaryTable emptied() {
        return new TemporaryTable(name, columns, notNull);
    }

    /** Keeps the batch. Small ones merge with others of their size, so that a row is copied only a few times. */
    public TemporaryTable plus(Batch added) {
        if (added.rowCount() == 0) {
            return this;
        }
        Link before = last;
        Batch batch = added;
        while (before != null
                && before.batch.rowCount() < 2 * batch.rowCount()
                && before.batch.rowCount() + batch.rowCount() <= Batch.MAX_ROWS) {
            BatchBuilder merged = new BatchBuilder(Lists.map(columns, TableColumn::type));
            merged.reserve(before.batch.rowCount() + batch.rowCount());
            merged.append(before.batch);
            merged.append(batch);
            batch = merged.build();
            before = before.previous;
        }
        return new TemporaryTable(name, columns, notNull, new Link(before, batch));
    }

    public void checkWritable(int column, Vector values) {
        if (notNull.contains(column) && IntStream.range(0, values.size()).anyMatch(values::isNull)) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            "The column " + columns.get(column).name() + " of " + name + " cannot be NULL")
                    .as(Condition.NULL_NOT_ALLOWED);
        }
    }

    /** The table as a statement reads it. Only one that changes it sees the key. */
    public WritableTable open(boolean withKey) {
        return new Opened(withKey ? Lists.concat(columns, List.of(POSITION)) : columns);
    }

    private final class Opened implements WritableTable {
        private final List<TableColumn> visible;

        Opened(List<TableColumn> visible) {
            this.visible = visible;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<TableColumn> columns() {
            return visible;
        }

        @Override
        public List<Integer> key() {
            return List.of(columns.size());
        }

        @Override
        public boolean isTemporary() {
            return true;
        }

        @Override
        public TableStatistics statistics() {
            return new MemoryTable(name, columns, batches()).statistics();
        }

        @Override
        public Scan scan(ScanRequest request) {
            List<Batch> batches = batches();
            return new Scan() {
                @Override
                public int partitionCount() {
                    return batches.size();
                }

                @Override
                public ScanReader newReader() {
                    return new Reader(batches, request.columns());
                }
            };
        }
    }

    private static final class Reader implements ScanReader {
        private final List<Batch> batches;
        private final List<Integer> wanted;
        private int partition;
        private int unread;

        Reader(List<Batch> batches, List<Integer> wanted) {
            this.batches = batches;
            this.wanted = wanted;
        }

        @Override
        public void open(int index) {
            partition = index;
            unread = batches.get(index).rowCount();
        }

        @Override
        public int nextBatch() {
            int count = unread;
            unread = 0;
            return count;
        }

        @Override
        public Vector read(int column, int[] rows, int count) {
            List<Vector> stored = batches.get(partition).columns();
            int place = wanted.get(column);
            if (place < stored.size()) {
                return count == stored.get(place).size()
                        ? stored.get(place)
                        : stored.get(place).select(rows, count);
            }
            LongBuilder positions = new LongBuilder(ScalarType.INT64);
            positions.reserve(count);
            for (int i = 0; i < count; i++) {
                positions.appendLong((long) partition * Batch.MAX_ROWS + rows[i]);
            }
            return positions.build();
        }
    }
}
