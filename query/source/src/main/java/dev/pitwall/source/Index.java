package dev.pitwall.source;

import java.util.List;
import java.util.Set;

/**
 * One order in which a {@link KeyedTable} keeps its rows. Columns are places in {@link Table#columns}.
 *
 * @param name empty for the order of the table itself
 * @param key sorted as ORDER BY does by default, where NULL is the least value
 * @param uniqueParts no two rows agree on this many of the first parts, even in NULLs. If there is no such number, it is
 *     more than the key has
 * @param covered the columns that it holds. To read any other takes a lookup in the table for each row
 * @param nullFiltered it lacks the rows in which any of these is NULL
 */
public record Index(String name, List<Part> key, int uniqueParts, Set<Integer> covered, Set<Integer> nullFiltered) {
    /**
     * @param inputs empty, or the other columns of the key that this one is generated from. A search that is given their
     *     values works out this one's
     */
    public record Part(int column, boolean descending, List<Integer> inputs) {}
}
