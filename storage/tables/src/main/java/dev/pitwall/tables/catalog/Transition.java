package dev.pitwall.tables.catalog;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Bond;
import dev.pitwall.schema.model.TableSchema.Check;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import java.util.ArrayList;
import java.util.List;

/**
 * The schemas that writes keep to on the way from one schema to another. The change may yet be undone, so a write must
 * suit both.
 */
record Transition(Schema visible, Schema target) {
    /** The new indexes of tables that may have rows. */
    List<IndexSchema> indexesToFill() {
        return Lists.filter(
                target.all(IndexSchema.class),
                index -> visible.find(index.id()).isEmpty()
                        && visible.find(index.table()).isPresent());
    }

    /** The visible schema and those indexes. */
    Schema withIndexes() {
        return new Schema(Lists.concat(List.copyOf(visible.objects()), indexesToFill()), target.nextId());
    }

    /** The tables whose rows must be filled or validated, with all that is asked of them. */
    List<TableSchema> tightenedTables() {
        List<TableSchema> tightened = new ArrayList<>();
        for (TableSchema after : target.all(TableSchema.class)) {
            if (visible.find(after.id()).orElse(null) instanceof TableSchema before && !before.equals(after)) {
                TableSchema both = both(before, after);
                if (!both.equals(before)) {
                    tightened.add(both);
                }
            }
        }
        return tightened;
    }

    /** The visible schema, with all the new objects and those tables. */
    Schema withConstraints() {
        List<SchemaObject> objects = new ArrayList<>(target.objects());
        objects.addAll(visible.objects());
        objects.addAll(tightenedTables());
        return new Schema(objects, target.nextId());
    }

    /** The visible schema, in which the ids that the change took stay taken, since rows may hold them. */
    Schema undone() {
        Schema undone = new Schema(visible.objects(), target.nextId());
        for (TableSchema before : visible.all(TableSchema.class)) {
            if (target.find(before.id()).orElse(null) instanceof TableSchema after
                    && after.nextColumnId() > before.nextColumnId()) {
                undone = undone.with(before.withColumns(before.columns(), after.nextColumnId()));
            }
        }
        return undone;
    }

    private static TableSchema both(TableSchema before, TableSchema after) {
        List<ColumnSchema> columns = new ArrayList<>(before.columns());
        int nextColumnId = before.nextColumnId();
        for (ColumnSchema column : after.columns()) {
            if (column.id() < before.nextColumnId()) {
                ColumnSchema old = before.column(column.id());
                if (mayRefuseMore(old, column)) {
                    columns.set(before.placeOf(column.id()), old.withSuccessor(column));
                }
            } else if (column.notNull() || (column.filling() != Filling.NULL && column.filling() != Filling.VIRTUAL)) {
                columns.add(column);
                nextColumnId = after.nextColumnId();
            }
        }
        List<Check> checks =
                Lists.filter(after.checks(), check -> !before.checks().contains(check));
        List<ForeignKey> foreignKeys = Lists.filter(
                after.foreignKeys(),
                key -> key.enforced() && !before.foreignKeys().contains(key));
        boolean gainsParent = needsParent(after) && !needsParent(before);
        return before.withColumns(columns, nextColumnId)
                .withConstraints(Lists.concat(before.checks(), checks), Lists.concat(before.foreignKeys(), foreignKeys))
                .withKey(before.key(), gainsParent ? after.interleaving() : before.interleaving());
    }

    private static boolean mayRefuseMore(ColumnSchema before, ColumnSchema after) {
        return !after.type().equals(before.type())
                || (after.notNull() && !before.notNull())
                || (after.allowsCommitTimestamp() && !before.allowsCommitTimestamp())
                || after.maxLength().orElse(Integer.MAX_VALUE)
                        < before.maxLength().orElse(Integer.MAX_VALUE);
    }

    private static boolean needsParent(TableSchema table) {
        return table.interleaving().filter(within -> within.bond() != Bond.NONE).isPresent();
    }
}
