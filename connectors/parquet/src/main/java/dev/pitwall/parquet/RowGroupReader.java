package dev.pitwall.parquet;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.io.FileSlot;
import dev.pitwall.parquet.column.ColumnReader;
import dev.pitwall.parquet.column.Workspace;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.Problems;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Schema;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thread's way through a scan. It holds one file open, and one page and one dictionary for each leaf. */
final class RowGroupReader implements ScanReader {
    /** Batches of large values, such as images, have fewer rows, so that they take about this much. */
    private static final long BATCH_BYTES = 8 << 20;

    private final List<Partition> partitions;
    private final ScanRequest request;
    private final FileSlot slot = new FileSlot();
    private final Workspace workspace;
    private final Buffers buffers;

    private List<Schema.Column> columns = List.of();
    private List<ColumnReader> readers = List.of();
    private @Nullable Partition partition;
    private int maxBatchSize;
    private long batchStart;
    private int batchSize;

    RowGroupReader(List<Partition> partitions, ScanRequest request) {
        this.partitions = partitions;
        this.request = request;
        workspace = new Workspace(request.memory());
        buffers = new Buffers(request.memory());
    }

    @Override
    public void open(int index) {
        Partition next = partitions.get(index);
        // Within a row group the column readers go on from where they are, so no thread passes a page twice.
        if (partition == null || !next.follows(partition)) {
            openRowGroup(next.file(), next.rowGroup());
        }
        partition = next;
        batchStart = next.startRow();
        batchSize = 0;
    }

    private void openRowGroup(ParquetFile file, RowGroup rowGroup) {
        List<Schema.Column> wanted =
                request.columns().stream().map(file.columns()::get).toList();
        if (!isStoredAlike(wanted)) {
            buffers.close();
            readers = wanted.stream()
                    .map(column -> ColumnReader.of(column.shape(), workspace, buffers))
                    .toList();
        }
        columns = wanted;
        if (!readers.isEmpty()) {
            workspace.use(slot.open(file.input()));
        }
        readers.forEach(reader -> reader.open(rowGroup));
        double bytes = wanted.stream()
                .mapToDouble(column -> rowGroup.uncompressedBytes(column.shape()))
                .sum();
        maxBatchSize = Math.clamp((long) (BATCH_BYTES / Math.max(1, bytes / rowGroup.rowCount())), 1, Batch.MAX_ROWS);
    }

    /** Whether the last partition's readers, with their buffers, can go on. Within a file, identity tells. */
    private boolean isStoredAlike(List<Schema.Column> wanted) {
        return wanted.size() == columns.size()
                && IntStream.range(0, wanted.size())
                        .allMatch(i ->
                                wanted.get(i) == columns.get(i) || wanted.get(i).equals(columns.get(i)));
    }

    @Override
    public int nextBatch() {
        batchStart += batchSize;
        batchSize = (int) Math.min(maxBatchSize, requireNonNull(partition).endRow() - batchStart);
        return batchSize;
    }

    @Override
    public Vector read(int column, int[] rows, int count) {
        try {
            return readers.get(column).read(batchStart, rows, count);
        } catch (SqlException e) {
            String fileName = requireNonNull(partition).file().input().name();
            String name = columns.get(column).name();
            SqlException located = Problems.locate(e, "column " + name + " of " + fileName);
            if (e.code() == ErrorCode.OUT_OF_RANGE && e.hint().isEmpty()) {
                located.hint("No value is rounded or replaced. To read the other columns, leave this one out with"
                        + " SELECT * EXCEPT.");
            }
            throw located;
        }
    }

    @Override
    public void close() {
        buffers.close();
        workspace.close();
        slot.close();
    }
}
