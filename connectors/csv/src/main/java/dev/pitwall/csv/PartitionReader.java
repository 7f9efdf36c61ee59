package dev.pitwall.csv;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.csv.layout.FileLayout;
import dev.pitwall.csv.survey.Partition;
import dev.pitwall.csv.survey.RowFilter;
import dev.pitwall.csv.survey.Survey;
import dev.pitwall.csv.text.RecordReader;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.io.FileErrors;
import dev.pitwall.io.FileSlot;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads partitions whose rows the survey has checked and counted. Anything that it finds otherwise means that the file
 * has changed since.
 */
final class PartitionReader implements ScanReader {
    private final List<Partition> partitions;
    private final List<Integer> columns;
    private final List<ColumnDecoder> decoders;
    private final FileSlot slot = new FileSlot();
    private final RecordReader reader;
    private final RowFilter filter;
    private @Nullable Partition partition;
    private long rowsLeft;

    PartitionReader(Survey survey, List<Partition> partitions, ScanRequest request) {
        this.partitions = partitions;
        columns = request.columns();
        NullValues nullValues = new NullValues(survey.shape().options().nullValues());
        decoders = columns.stream()
                .map(column -> ColumnDecoder.of(survey.columns().get(column), nullValues))
                .toList();
        reader = new RecordReader(Batch.MAX_ROWS, request.memory());
        filter = new RowFilter(survey.shape(), Batch.MAX_ROWS);
    }

    @Override
    public void open(int index) {
        Partition next = partitions.get(index);
        FileLayout layout = next.member().layout();
        reader.open(slot.open(layout.file()), layout.dialect(), next.start(), next.end(), next.end());
        partition = next;
        rowsLeft = next.rowCount();
    }

    @Override
    public int nextBatch() {
        Partition current = requireNonNull(partition);
        int count = columns.isEmpty() ? (int) Math.min(rowsLeft, Batch.MAX_ROWS) : readRows(current);
        rowsLeft -= count;
        if (count == 0 ? rowsLeft > 0 : rowsLeft < 0) {
            throw changed(current);
        }
        return count;
    }

    @Override
    public Vector read(int column, int[] rows, int count) {
        Partition current = requireNonNull(partition);
        Records run = reader.records();
        int place = current.member().places()[columns.get(column)];
        ColumnDecoder.Input input = new ColumnDecoder.Input(
                run, current.member().layout().dialect(), filter.firstFields(), place, rows, count);
        Vector values = decoders.get(column).decode(input);
        if (values == null) {
            throw changed(current);
        }
        return values;
    }

    @Override
    public void close() {
        reader.close();
        slot.close();
    }

    private int readRows(Partition current) {
        int count = 0;
        while (count == 0 && nextRun(current)) {
            count = filter.filter(reader.records(), current.member(), current.hasRejects());
            if (!current.hasRejects() && !filter.badRows().isEmpty()) {
                throw changed(current);
            }
        }
        return count;
    }

    /** Opening checks the file's version, so no row that was read during a change is passed on. */
    private boolean nextRun(Partition current) {
        boolean more = reader.next();
        current.member().layout().file().open().close();
        return more;
    }

    private static SqlException changed(Partition partition) {
        return FileErrors.changed(partition.member().layout().file().name());
    }
}
