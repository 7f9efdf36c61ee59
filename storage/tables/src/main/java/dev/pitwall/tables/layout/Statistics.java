package dev.pitwall.tables.layout;

import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.data.Write;

/** What is believed of the rows of a database's tables. It is all in memory, and no answer depends on it. */
public interface Statistics {
    TableStatistics of(TableLayout table);

    /** Rises when some estimate has moved so far that plans should be made again. */
    long generation();

    /** Counts a write that has been committed to an index. */
    void count(Write write, int index);
}
