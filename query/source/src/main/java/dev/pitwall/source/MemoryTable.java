package dev.pitwall.source;

import dev.pitwall.core.vector.Batch;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A table of batches that are already in memory, each a partition. */
public record MemoryTable(String name, List<TableColumn> columns, List<Batch> batches) implements Table {
    @Override
    public TableStatistics statistics() {
        return new TableStatistics(
                OptionalLong.of(batches.stream().mapToLong(Batch::rowCount).sum()), Map.of());
    }

    @Override
    public Scan scan(ScanRequest request) {
        int[] wanted = request.columns().stream().mapToInt(Integer::intValue).toArray();
        return new Scan() {
            @Override
            public int partitionCount() {
                return batches.size();
            }

            @Override
            public ScanReader newReader() {
                return new Reader(batches, wanted);
            }
        };
    }

    private static final class Reader extends BatchReader {
        private final List<Batch> batches;
        private final int[] wanted;
        private @Nullable Batch partition;
        private int position;

        Reader(List<Batch> batches, int[] wanted) {
            this.batches = batches;
            this.wanted = wanted;
        }

        @Override
        public void open(int index) {
            partition = batches.get(index).project(wanted);
            position = 0;
        }

        @Override
        protected @Nullable Batch readBatch() {
            if (partition == null || position == partition.rowCount()) {
                return null;
            }
            int start = position;
            position += Math.min(Batch.MAX_ROWS, partition.rowCount() - start);
            return partition.slice(start, position);
        }
    }
}
