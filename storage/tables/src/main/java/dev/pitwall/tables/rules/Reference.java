package dev.pitwall.tables.rules;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Bond;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that each row of one table has its counterpart in another: an enforced foreign key, or INTERLEAVE IN PARENT.
 *
 * @param foreignKey its name, or empty for an interleaving
 * @param child the end that refers
 * @param parent the end that is referred to, whose columns are unique
 */
public record Reference(Optional<String> foreignKey, End child, End parent, boolean cascades) {
    /**
     * Some columns of a table, and an index that they lead.
     *
     * @param places in the order in which they pair with those of the other end
     * @param order for each leading part of the index, its number among the places
     */
    public record End(TableLayout table, List<Integer> places, IndexLayout index, List<Integer> order) {
        /** Finds the rows at this end that pair with a row at the other. */
        public Probe probe(End other, @Nullable Object[] row) {
            List<@Nullable Object> values = new ArrayList<>(order.size());
            for (int number : order) {
                values.add(row[other.places.get(number)]);
            }
            return Probe.of(table, index, values);
        }
    }

    /** Those in which the table is the child. */
    public static List<Reference> from(DatabaseLayout database, int tableId) {
        TableLayout table = database.table(tableId);
        List<Reference> references = new ArrayList<>();
        table.definition()
                .interleaving()
                .filter(within -> within.bond() != Bond.NONE)
                .ifPresent(within -> references.add(
                        interleaving(table, database.table(within.parent()), within.bond() == Bond.CASCADE)));
        for (ForeignKey key : table.definition().foreignKeys()) {
            if (key.enforced()) {
                references.add(new Reference(
                        Optional.of(key.name()),
                        end(table, key.columns(), false),
                        end(database.table(key.referencedTable()), key.referencedColumns(), true),
                        key.cascades()));
            }
        }
        return references;
    }

    /** Those in which the table is the parent. */
    public static List<Reference> to(DatabaseLayout database, int tableId) {
        return database.table(tableId).dependents().stream()
                .flatMap(dependent -> from(database, dependent.id()).stream())
                .filter(reference -> reference.parent.table.id() == tableId)
                .toList();
    }

    public boolean isInterleaving() {
        return foreignKey.isEmpty();
    }

    /** Whether a row at either end takes part. A NULL exempts it from a foreign key, but is part of a parent's key. */
    public boolean binds(End end, @Nullable Object[] row) {
        if (!isInterleaving()) {
            for (int place : end.places) {
                if (row[place] == null) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Fails if the child names a parent that is not there. */
    public void checkParent(@Nullable Object[] childRow, Reading reading) {
        if (binds(child, childRow) && parent.probe(child, childRow).first(reading) == null) {
            throw missingParent(childRow);
        }
    }

    /** The error for a child that names a parent that is not there. */
    public SqlException missingParent(@Nullable Object[] childRow) {
        TableSchema children = child.table.definition();
        TableSchema parents = parent.table.definition();
        return violation(isInterleaving() ? ErrorCode.NOT_FOUND : ErrorCode.FAILED_PRECONDITION, childRow)
                .because("No row of " + parents.name() + " has " + RowText.names(parents, parent.places) + " = "
                        + RowText.values(children, childRow, child.places) + ".");
    }

    /** The error for a child whose parent was deleted or changed. */
    public SqlException lostParent(@Nullable Object[] childRow) {
        TableSchema parents = parent.table.definition();
        return violation(ErrorCode.FAILED_PRECONDITION, childRow)
                .because("It still refers to " + RowText.names(parents, parent.places) + " = "
                        + RowText.values(child.table.definition(), childRow, child.places) + " in " + parents.name()
                        + ".")
                .hint("Delete or change the rows of " + child.table.definition().name() + " first.");
    }

    private SqlException violation(ErrorCode code, @Nullable Object[] childRow) {
        String row = RowText.row(child.table.definition(), childRow);
        return new SqlException(
                        code,
                        foreignKey
                                .map(name -> "Foreign key " + name + " is violated by " + row)
                                .orElse("There would be no parent for " + row))
                .as(Condition.REFERENCE_BROKEN);
    }

    private static Reference interleaving(TableLayout child, TableLayout parent, boolean cascades) {
        int width = parent.primary().parts().size();
        List<Integer> order = IntStream.range(0, width).boxed().toList();
        return new Reference(
                Optional.empty(),
                new End(child, leading(child.primary(), width), child.primary(), order),
                new End(parent, leading(parent.primary(), width), parent.primary(), order),
                cascades);
    }

    /** Takes the primary key or else the oldest backing index that serves, since a newer one may not be filled yet. */
    private static End end(TableLayout table, List<Integer> columns, boolean unique) {
        List<Integer> places = Lists.map(columns, table.definition()::placeOf);
        for (IndexLayout index : Lists.concat(List.of(table.primary()), table.secondaries())) {
            List<Integer> leading = leading(index, places.size());
            boolean backs =
                    index.definition().stream().allMatch(it -> it.managed() && columns.containsAll(it.nullFiltered()));
            if (backs && leading.containsAll(places) && (!unique || index.uniqueParts() == places.size())) {
                return new End(table, places, index, Lists.map(leading, places::indexOf));
            }
        }
        throw new IllegalStateException(
                "No index serves a foreign key on " + table.definition().name() + " " + columns);
    }

    private static List<Integer> leading(IndexLayout index, int count) {
        return index.keyPlaces().subList(0, Math.min(count, index.parts().size()));
    }
}
