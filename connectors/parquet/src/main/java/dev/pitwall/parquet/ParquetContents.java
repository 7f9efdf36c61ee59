package dev.pitwall.parquet;

import dev.pitwall.files.FileContents;
import dev.pitwall.files.FileScan;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pruning;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The files of one table, with their footers read. */
final class ParquetContents implements FileContents {
    private final List<ParquetFile> files;
    private final List<TableColumn> columns;
    private final int threads;
    private @Nullable TableStatistics statistics;

    ParquetContents(List<ParquetFile> files, int threads) {
        this.threads = threads;
        this.files = files;
        columns = files.getFirst().columns().stream()
                .map(column -> new TableColumn(column.name(), column.shape().type(), false, column.note()))
                .toList();
    }

    @Override
    public List<TableColumn> columns() {
        return columns;
    }

    @Override
    public synchronized TableStatistics statistics() {
        if (statistics == null) {
            Map<Integer, ColumnStatistics> byColumn = new HashMap<>();
            for (int column = 0; column < columns.size(); column++) {
                byColumn.put(column, summarize(column));
            }
            long rowCount = files.stream()
                    .flatMap(file -> file.rowGroups().stream())
                    .mapToLong(RowGroup::rowCount)
                    .sum();
            statistics = new TableStatistics(OptionalLong.of(rowCount), byColumn);
        }
        return statistics;
    }

    private ColumnStatistics summarize(int column) {
        ColumnSummary summary = new ColumnSummary();
        for (ParquetFile file : files) {
            for (RowGroup rowGroup : file.rowGroups()) {
                summary.add(file.statistics(rowGroup, column), rowGroup.rowCount());
            }
        }
        return summary.statistics();
    }

    /** A filter drops the row groups that cannot pass it, and no single rows. */
    @Override
    public Pushdown pushdown(Predicate filter) {
        return Pushdown.INEXACT;
    }

    @Override
    public FileScan scan(ScanRequest request, List<Integer> wantedFiles) {
        Predicate filter = new Predicate.And(request.filters());
        List<Partition> partitions = new ArrayList<>();
        for (int index : wantedFiles) {
            ParquetFile file = files.get(index);
            for (RowGroup rowGroup : file.rowGroups()) {
                if (Pruning.mayMatch(filter, rowGroup.rowCount(), column -> file.statistics(rowGroup, column))) {
                    partitions.add(new Partition(index, file, rowGroup, 0, rowGroup.rowCount()));
                }
            }
        }
        return new ParquetScan(Partition.shareOut(partitions, threads), request);
    }
}
