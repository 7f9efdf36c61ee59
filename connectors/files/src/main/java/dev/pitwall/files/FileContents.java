package dev.pitwall.files;

import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import java.util.List;

/** What a format finds in a list of files. The methods mean what they do in {@link Table}, less {@code _file}. */
public interface FileContents {
    List<TableColumn> columns();

    default List<String> notes() {
        return List.of();
    }

    default TableStatistics statistics() {
        return TableStatistics.UNKNOWN;
    }

    default Pushdown pushdown(Predicate filter) {
        return Pushdown.UNSUPPORTED;
    }

    /** @param files the ones to read, as ascending places in the list that was opened; perhaps none */
    FileScan scan(ScanRequest request, List<Integer> files);
}
