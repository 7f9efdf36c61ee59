package dev.pitwall.parquet;

import dev.pitwall.parquet.footer.RowGroup;
import java.util.ArrayList;
import java.util.List;

/** A row group or, where there are too few of them to keep every thread busy, a run of its rows. */
record Partition(int fileIndex, ParquetFile file, RowGroup rowGroup, long startRow, long endRow) {
    private static final int PARTITIONS_PER_THREAD = 4;

    /** Threads that share a row group each read its dictionaries, which a shorter run would not repay. */
    private static final long MIN_ROWS = 1 << 17;

    /** Cuts up those of some whole row groups that are much more than their share of the work. */
    static List<Partition> shareOut(List<Partition> rowGroups, int threads) {
        if (threads == 1) {
            return rowGroups;
        }
        long rowCount = rowGroups.stream().mapToLong(Partition::endRow).sum();
        long share = Math.max(MIN_ROWS, rowCount / ((long) PARTITIONS_PER_THREAD * threads));
        List<Partition> partitions = new ArrayList<>();
        for (Partition whole : rowGroups) {
            long step = Math.ceilDiv(whole.endRow, Math.max(1, whole.endRow / share));
            for (long start = 0; start < whole.endRow; start += step) {
                partitions.add(new Partition(
                        whole.fileIndex, whole.file, whole.rowGroup, start, Math.min(whole.endRow, start + step)));
            }
        }
        return partitions;
    }

    boolean follows(Partition earlier) {
        return file == earlier.file && rowGroup == earlier.rowGroup && startRow >= earlier.endRow;
    }
}
