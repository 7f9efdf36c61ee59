package dev.pitwall.source;

import dev.pitwall.core.memory.MemoryBudget;
import java.util.List;

/**
 * What a query wants from a table.
 *
 * @param columns places in {@link Table#columns}, none twice; empty if only the number of rows matters
 * @param filters each one that {@link Table#pushdown} accepted; a wanted row passes them all
 * @param memory the account for buffers whose size the data decides
 */
public record ScanRequest(
        List<Integer> columns, List<Predicate> filters, MemoryBudget memory, ReadScope scope, Demand demand) {
    /** For a source that has no transactions. */
    public ScanRequest(List<Integer> columns, List<Predicate> filters, MemoryBudget memory) {
        this(columns, filters, memory, ReadScope.NONE, Demand.EVERYTHING);
    }
}
