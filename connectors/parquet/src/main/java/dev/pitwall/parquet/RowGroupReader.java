package dev.pitwall.parquet;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.io.FileSlot;
import dev.pitwall.parquet.column.ColumnReader;
import dev.pitwall.parquet.column.Workspace;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.Problems;
import dev.pitwall.parquet.schema.Schema;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;
import java.util.stream.IntStream;

/** One thread's way through a scan. It holds one file open, and one page and one dictionary for each leaf. */
final class RowGroupReader implements ScanReader {
    private final List<ParquetScan.Partition> partitions;
    private final ScanRequest request;
    private final FileSlot slot = new FileSlot();
    private final Workspace workspace;
    private final Buffers buffers;

    private List<Schema.Column> columns = List.of();
    private List<ColumnReader> readers = List.of();
    private String fileName = "";
    private long rowCount;
    private long batchStart;
    private int batchSize;

    RowGroupReader(List<ParquetScan.Partition> partitions, ScanRequest request) {
        this.partitions = partitions;
        this.request = request;
        workspace = new Workspace(request.memory());
        buffers = new Buffers(request.memory());
    }

    @Override
    public void open(int index) {
        ParquetScan.Partition partition = partitions.get(index);
        ParquetFile file = partition.file();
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
        readers.forEach(reader -> reader.open(partition.rowGroup()));
        fileName = file.input().name();
        rowCount = partition.rowGroup().rowCount();
        batchStart = 0;
        batchSize = 0;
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
        batchSize = (int) Math.min(Batch.MAX_ROWS, rowCount - batchStart);
        return batchSize;
    }

    @Override
    public Vector read(int column, int[] rows, int count) {
        try {
            return readers.get(column).read(batchStart, rows, count);
        } catch (SqlException e) {
            throw Problems.locate(e, "column " + columns.get(column).name() + " of " + fileName);
        }
    }

    @Override
    public void close() {
        buffers.close();
        workspace.close();
        slot.close();
    }
}
