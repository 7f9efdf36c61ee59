package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Bond;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A row deletion policy must be able to delete any row, so nothing that the deletion reaches may forbid it. */
final class DeletionRules {
    /** How a table's rows depend on another's. */
    private record Link(TableSchema child, boolean cascades, String description) {}

    private DeletionRules() {}

    static void check(Schema schema) {
        Map<Integer, List<Link>> links = links(schema);
        Set<Integer> reached = new HashSet<>();
        for (TableSchema table : schema.all(TableSchema.class)) {
            table.deletionPolicy().ifPresent(policy -> {
                ColumnSchema column = table.column(policy.column());
                if (column.type() != ScalarType.TIMESTAMP) {
                    throw refusal("The row deletion policy of " + table.name() + " needs a TIMESTAMP column")
                            .because(column.name() + " is " + column.type() + ".");
                }
                if (column.filling() == Filling.VIRTUAL) {
                    throw refusal("The row deletion policy of " + table.name() + " needs a stored column")
                            .because(column.name() + " is generated, but not STORED.");
                }
                follow(table, links, reached);
            });
        }
    }

    private static void follow(TableSchema start, Map<Integer, List<Link>> links, Set<Integer> reached) {
        Deque<Integer> pending = new ArrayDeque<>(List.of(start.id()));
        while (!pending.isEmpty()) {
            for (Link link : links.getOrDefault(pending.pop(), List.of())) {
                if (!link.cascades()) {
                    throw refusal("The row deletion policy of " + start.name() + " could not delete every row")
                            .because(link.description() + " does not say ON DELETE CASCADE.");
                }
                if (reached.add(link.child().id())) {
                    pending.push(link.child().id());
                }
            }
        }
    }

    /** By the id of the table that is depended on. */
    private static Map<Integer, List<Link>> links(Schema schema) {
        Map<Integer, List<Link>> links = new HashMap<>();
        for (TableSchema table : schema.all(TableSchema.class)) {
            table.interleaving()
                    .filter(interleaving -> interleaving.bond() != Bond.NONE)
                    .ifPresent(interleaving -> links.computeIfAbsent(interleaving.parent(), _ -> new ArrayList<>())
                            .add(new Link(
                                    table,
                                    interleaving.bond() == Bond.CASCADE,
                                    "The interleaving of " + table.name())));
            for (ForeignKey key : table.foreignKeys()) {
                if (key.enforced()) {
                    links.computeIfAbsent(key.referencedTable(), _ -> new ArrayList<>())
                            .add(new Link(table, key.cascades(), "The foreign key " + key.name()));
                }
            }
        }
        return links;
    }
}
