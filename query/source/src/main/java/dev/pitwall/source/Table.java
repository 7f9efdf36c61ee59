package dev.pitwall.source;

import java.util.List;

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

    /** What a scan would do with this filter. A source takes only what means the same there as in GoogleSQL. */
    default Pushdown pushdown(Predicate filter) {
        return Pushdown.UNSUPPORTED;
    }

    Scan scan(ScanRequest request);
}
