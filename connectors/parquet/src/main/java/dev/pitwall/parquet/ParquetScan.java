package dev.pitwall.parquet;

import dev.pitwall.files.FileScan;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;

/** The row groups that pruning left, each a partition. */
record ParquetScan(List<Partition> partitions, ScanRequest request) implements FileScan {
    record Partition(int fileIndex, ParquetFile file, RowGroup rowGroup) {}

    @Override
    public int partitionCount() {
        return partitions.size();
    }

    @Override
    public int fileOf(int partition) {
        return partitions.get(partition).fileIndex();
    }

    @Override
    public ScanReader newReader() {
        return new RowGroupReader(partitions, request);
    }
}
