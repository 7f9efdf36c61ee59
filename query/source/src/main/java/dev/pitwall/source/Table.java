package dev.pitwall.source;

import dev.pitwall.core.value.Timestamp;
import java.util.List;
import java.util.Optional;

/** Rows that a query can read. A table is opened for one statement, and its schema does not change meanwhile. */
public interface Table {
    /** What plans and errors call this table. */
    String name();

    List<TableColumn> columns();

    /** What was found out or assumed about the table as a whole, such as a delimiter. DESCRIBE shows it. */
    default List<String> notes() {
        return List.of();
    }

    default TableStatistics statistics() {
        return TableStatistics.UNKNOWN;
    }

    /** The table as it was at a past time, if it keeps its past. */
    default Optional<Table> asOf(Timestamp time) {
        return Optional.empty();
    }

    /** What a scan would do with this filter. A source takes only what means the same there as in GoogleSQL. */
    default Pushdown pushdown(Predicate filter) {
        return Pushdown.UNSUPPORTED;
    }

    /** The same for filters that come together, since one may be exact only with the help of others. */
    default List<Pushdown> pushdown(List<Predicate> filters) {
        return filters.stream().map(this::pushdown).toList();
    }

    Scan scan(ScanRequest request);
}
