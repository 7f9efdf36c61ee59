package dev.pitwall.tables.read;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.store.Access;
import dev.pitwall.store.data.Columns;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.IndexLayout.Part;
import dev.pitwall.tables.layout.TableLayout;
import java.util.List;

/**
 * Which columns a table's scans hold alone, in a read-write transaction.
 *
 * @param changed the places of those that the statement will change. All of them means that it will delete rows
 * @param allRead whether it is all that a scan reads, as for FOR UPDATE
 */
record Locking(List<Integer> changed, boolean allRead) {
    static final Locking SHARED = new Locking(List.of(), false);

    /** For reading some columns of the table's own rows. */
    Access onRows(TableLayout table, List<Integer> read) {
        IndexLayout primary = table.primary();
        // A key never changes, so a row's existence vouches for it.
        Access access = Access.reading(
                primary.id(), table.lockColumns(Lists.filter(read, place -> KeySearch.partOf(primary, place) < 0)));
        if (allRead) {
            return access.toWrite(table.lockColumns(read.isEmpty() ? Lists.map(primary.parts(), Part::place) : read));
        }
        return changed.isEmpty() ? access : access.toWrite(deletes(table) ? Columns.ALL : table.lockColumns(changed));
    }

    private boolean deletes(TableLayout table) {
        return changed.size() == table.definition().columns().size();
    }
}
