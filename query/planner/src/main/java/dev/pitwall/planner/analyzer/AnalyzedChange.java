package dev.pitwall.planner.analyzer;

import dev.pitwall.core.type.Field;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.source.WritableTable;
import java.util.List;
import java.util.OptionalLong;

/**
 * An INSERT, UPDATE or DELETE as a query that gives one row for each row to change. A row has the table's key, unless
 * it is inserted, then a value for each written column, and then what THEN RETURN asks for. The query only reads, so
 * how the change is applied is up to the table's store.
 *
 * @param written places among the table's columns: all the stored ones for INSERT, and none for DELETE
 * @param returned the columns of THEN RETURN, or none
 * @param assertedRows how many rows must change for the statement to succeed
 */
public record AnalyzedChange(
        Kind kind,
        WritableTable table,
        List<Integer> written,
        List<Field> returned,
        OptionalLong assertedRows,
        LogicalQuery query) {
    public enum Kind {
        INSERT,
        UPDATE,
        DELETE
    }
}
