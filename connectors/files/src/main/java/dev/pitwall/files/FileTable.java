package dev.pitwall.files;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pruning;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** A format's columns and then {@code _file}, unless the files have a column of that name themselves. */
final class FileTable implements Table {
    private static final TableColumn FILE = new TableColumn("_file", ScalarType.STRING, true, "");

    private final String path;
    private final List<InputFile> files;
    private final FileContents contents;
    private final List<TableColumn> columns;
    private final int fileColumn;

    FileTable(String path, List<InputFile> files, FileContents contents) {
        this.path = path;
        this.files = files;
        this.contents = contents;
        List<TableColumn> all = new ArrayList<>(contents.columns());
        fileColumn = all.size();
        if (all.stream().noneMatch(column -> column.name().equalsIgnoreCase(FILE.name()))) {
            all.add(FILE);
        }
        columns = List.copyOf(all);
    }

    @Override
    public String name() {
        return path;
    }

    @Override
    public List<TableColumn> columns() {
        return columns;
    }

    @Override
    public List<String> notes() {
        return contents.notes();
    }

    @Override
    public TableStatistics statistics() {
        TableStatistics known = contents.statistics();
        if (fileColumn == columns.size()) {
            return known;
        }
        Map<Integer, ColumnStatistics> all = new HashMap<>(known.columns());
        all.put(fileColumn, new ColumnStatistics(null, null, OptionalLong.of(0), OptionalLong.of(files.size())));
        return new TableStatistics(known.rowCount(), all);
    }

    @Override
    public Pushdown pushdown(Predicate filter) {
        if (!mentionsFile(filter)) {
            return contents.pushdown(filter);
        }
        return columnsOf(filter).allMatch(column -> column == fileColumn) ? Pushdown.EXACT : Pushdown.INEXACT;
    }

    @Override
    public Scan scan(ScanRequest request) {
        List<Predicate> onFile =
                request.filters().stream().filter(this::mentionsFile).toList();
        List<Predicate> onContents = request.filters().stream()
                .filter(filter -> !mentionsFile(filter))
                .toList();
        List<Integer> wantedFiles = IntStream.range(0, files.size())
                .filter(file -> mayMatch(files.get(file), new Predicate.And(onFile)))
                .boxed()
                .toList();
        List<Integer> stored = request.columns().stream()
                .filter(column -> column != fileColumn)
                .toList();
        FileScan scan = contents.scan(new ScanRequest(stored, onContents, request.memory()), wantedFiles);
        int place = request.columns().indexOf(fileColumn);
        return place < 0 ? scan : new NamingScan(scan, files, place);
    }

    /** A file's name is both bounds of its {@code _file}, which makes pruning exact for that column. */
    private boolean mayMatch(InputFile file, Predicate filter) {
        Utf8 name = Utf8.of(file.name());
        ColumnStatistics known = new ColumnStatistics(name, name, OptionalLong.of(0), OptionalLong.of(1));
        return Pruning.mayMatch(filter, 1, column -> column == fileColumn ? known : ColumnStatistics.UNKNOWN);
    }

    private boolean mentionsFile(Predicate filter) {
        return columnsOf(filter).anyMatch(column -> column == fileColumn);
    }

    private static IntStream columnsOf(Predicate filter) {
        return switch (filter) {
            case Predicate.And(List<Predicate> operands) -> operands.stream().flatMapToInt(FileTable::columnsOf);
            case Predicate.Or(List<Predicate> operands) -> operands.stream().flatMapToInt(FileTable::columnsOf);
            default -> filter.onlyColumn().stream();
        };
    }
}
