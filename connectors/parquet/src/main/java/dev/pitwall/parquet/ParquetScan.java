package dev.pitwall.parquet;

import dev.pitwall.files.FileScan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;

/** A scan of the row groups that pruning left. */
record ParquetScan(List<Partition> partitions, ScanRequest request) implements FileScan {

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
