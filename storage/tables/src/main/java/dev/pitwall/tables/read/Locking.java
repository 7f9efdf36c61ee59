package dev.pitwall.tables.read;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.store.Access;
import dev.pitwall.store.data.Columns;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import java.util.Collection;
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
    Access onRows(TableLayout table, Collection<Integer> read) {
        IndexLayout primary = table.primary();
        Access access = reading(table, primary, read);
        if (allRead) {
            return access.toWrite(table.lockColumns(read.isEmpty() ? primary.keyPlaces() : read));
        }
        return changed.isEmpty() ? access : access.toWrite(deletes(table) ? Columns.ALL : table.lockColumns(changed));
    }

    /** For reading some columns of a secondary index. To change a part of its key is to delete the entry. */
    Access onEntries(TableLayout table, IndexLayout index, Collection<Integer> read) {
        Access access = reading(table, index, read);
        if (changed.stream().anyMatch(place -> index.partOf(place) >= 0)) {
            return access.toWrite(Columns.ALL);
        }
        return equals(SHARED)
                ? access
                : access.toWrite(
                        table.lockColumns(allRead ? read : Lists.filter(changed, index.cellPlaces()::contains)));
    }

    /** An entry's key never changes, so its existence vouches for the columns in it. */
    private static Access reading(TableLayout table, IndexLayout index, Collection<Integer> read) {
        return Access.reading(index.id(), table.lockColumns(Lists.filter(read, place -> index.partOf(place) < 0)));
    }

    private boolean deletes(TableLayout table) {
        return changed.size() == table.definition().columns().size();
    }
}
