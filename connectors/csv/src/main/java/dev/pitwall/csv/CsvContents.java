package dev.pitwall.csv;

import dev.pitwall.csv.survey.Partition;
import dev.pitwall.csv.survey.Survey;
import dev.pitwall.files.FileContents;
import dev.pitwall.files.FileScan;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Surveyed files, ready to be scanned. */
record CsvContents(Survey survey) implements FileContents {
    @Override
    public List<TableColumn> columns() {
        return survey.columns().stream()
                .map(column -> new TableColumn(column.name(), column.type(), false, column.note()))
                .toList();
    }

    @Override
    public List<String> notes() {
        return survey.notes();
    }

    @Override
    public TableStatistics statistics() {
        Map<Integer, ColumnStatistics> columns = new HashMap<>();
        survey.columns().forEach(column -> columns.put(columns.size(), column.statistics()));
        long rowCount =
                survey.partitions().stream().mapToLong(Partition::rowCount).sum();
        return new TableStatistics(OptionalLong.of(rowCount), columns);
    }

    @Override
    public FileScan scan(ScanRequest request, List<Integer> files) {
        for (int column : request.columns()) {
            survey.columns().get(column).ambiguity().ifPresent(ambiguity -> {
                throw ambiguity.toError();
            });
        }
        Set<Integer> wanted = Set.copyOf(files);
        List<Partition> partitions = survey.partitions().stream()
                .filter(partition -> wanted.contains(partition.member().index()))
                .toList();
        return new FileScan() {
            @Override
            public int partitionCount() {
                return partitions.size();
            }

            @Override
            public int fileOf(int partition) {
                return partitions.get(partition).member().index();
            }

            @Override
            public ScanReader newReader() {
                return new PartitionReader(survey, partitions, request);
            }
        };
    }
}
