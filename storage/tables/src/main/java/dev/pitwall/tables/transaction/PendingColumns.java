package dev.pitwall.tables.transaction;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.TableLayout;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The columns to which a transaction has written its commit timestamp. A reader that meets the value fails by itself. But
 * a search of a key would pass it by or take it unseen, as if it lay at the end of time.
 *
 * @param strict whether the columns cannot be read in any row, as in Cloud Spanner
 */
public record PendingColumns(List<Pending> columns, boolean strict) {
    static final PendingColumns NONE = new PendingColumns(List.of(), false);

    record Pending(int table, int place) {}

    PendingColumns with(int table, int place, boolean isStrict) {
        Pending column = new Pending(table, place);
        return columns.contains(column) ? this : new PendingColumns(Lists.concat(columns, List.of(column)), isStrict);
    }

    /** Fails if a scan of the table cannot be done before the commit. Columns are given by place. */
    public void checkScan(TableLayout table, IntPredicate isRead, IntPredicate isSearched) {
        TableSchema definition = table.definition();
        for (Pending column : columns) {
            // A column that is still being added has no place in the table that readers see.
            if (column.table == table.id()
                    && column.place < definition.columns().size()) {
                ColumnSchema schema = definition.columns().get(column.place);
                if (isSearched.test(column.place)
                        || (strict && (isRead.test(column.place) || definition.isKey(schema.id())))) {
                    throw CommitTimestamps.unreadable(definition.name(), schema.name());
                }
            }
        }
    }
}
