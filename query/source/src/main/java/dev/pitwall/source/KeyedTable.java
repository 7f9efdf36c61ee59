package dev.pitwall.source;

import java.util.List;
import java.util.Optional;

/**
 * A table that finds rows by key. Its scans read its first index: they go straight to the rows that the filters allow for
 * the first parts of its key, and can give them in its order, either way.
 */
public interface KeyedTable extends Table {
    /** Those that a query may choose from. There is at least one. */
    List<Index> indexes();

    /** The same table, with just this one of its indexes. A table that can be written stays so. */
    KeyedTable through(Index index);

    /**
     * Prepares to find rows for one thread. The request's filters and {@code keyColumns} together fix the first parts of the
     * index's key. Its {@link Demand} is for the rows of all keys together.
     *
     * @param firstOnly whether one row for each key is enough
     */
    Lookup lookup(ScanRequest request, List<Integer> keyColumns, boolean firstOnly);

    /**
     * If each row of this table lies beneath its row in another, the inner join of the two as one table. Its columns are this
     * one's and then the other's, and its one index is this one's first. The other's key is the start of that index's.
     */
    default Optional<KeyedTable> withAncestor(KeyedTable ancestor) {
        return Optional.empty();
    }
}
