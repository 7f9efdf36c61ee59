package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for primary keys, interleaving, indexes and foreign keys. */
final class KeyRules {
    private final Draft draft;
    private final Schema schema;

    private KeyRules(Draft draft) {
        this.draft = draft;
        this.schema = draft.schema();
    }

    /** Judges whatever has a changed table or index on either side of it. */
    static void check(Draft draft) {
        KeyRules rules = new KeyRules(draft);
        Set<Integer> changed = new HashSet<>(Lists.map(draft.changed(SchemaObject.class), SchemaObject::id));
        for (TableSchema table : rules.schema.all(TableSchema.class)) {
            boolean own = changed.contains(table.id());
            if (own) {
                rules.checkPrimaryKey(table);
            }
            table.interleaving()
                    .filter(interleaving -> own || changed.contains(interleaving.parent()))
                    .ifPresent(
                            interleaving -> rules.checkInterleaving(table, rules.schema.table(interleaving.parent())));
            table.foreignKeys().stream()
                    .filter(key -> own || changed.contains(key.referencedTable()))
                    .forEach(key -> rules.checkForeignKey(table, key));
        }
        for (IndexSchema index : rules.schema.all(IndexSchema.class)) {
            if (changed.contains(index.id())
                    || changed.contains(index.table())
                    || index.parent().stream().anyMatch(changed::contains)) {
                rules.checkIndex(index, rules.schema.table(index.table()));
            }
        }
    }

    private void checkPrimaryKey(TableSchema table) {
        Refusals.checkLimit(table.key().size(), SchemaLimits.KEY_COLUMNS, "The key of " + table.name(), "columns");
        for (KeyPart part : table.key()) {
            requireStoredKey(table, table.column(part.column()), "a primary key");
        }
    }

    private void checkInterleaving(TableSchema child, TableSchema parent) {
        if (child.columns().isEmpty()) {
            throw refusal("The interleaved table " + child.name() + " needs at least one column");
        }
        int depth = 1;
        for (TableSchema level = child; level.interleaving().isPresent(); depth++) {
            level = schema.table(level.interleaving().get().parent());
        }
        Refusals.checkLimit(depth, SchemaLimits.INTERLEAVING_DEPTH, "The hierarchy of " + child.name(), "levels");
        requirePrefix(child, child, child.key(), parent);
    }

    /** An index, unlike a table, may call the columns by other names. */
    private void requirePrefix(SchemaObject owner, TableSchema table, List<KeyPart> key, TableSchema parent) {
        for (int i = 0; i < parent.key().size(); i++) {
            KeyPart part = parent.key().get(i);
            ColumnSchema expected = parent.column(part.column());
            ColumnSchema actual = i < key.size() ? table.column(key.get(i).column()) : null;
            if (actual == null
                    || (owner instanceof TableSchema && !draft.matches(expected.name(), actual.name()))
                    || !ColumnType.of(expected).equals(ColumnType.of(actual))
                    || (expected.notNull() != actual.notNull() && !(expected.notNull() && filters(owner, actual)))
                    || part.descending() != key.get(i).descending()) {
                throw refusal("The key of the " + Refusals.describe(owner) + " must start with that of "
                                + parent.name())
                        .because("Its part " + (i + 1) + " must be " + describe(expected, part) + ", but is "
                                + (actual == null ? "missing" : describe(actual, key.get(i))) + ".");
            }
        }
    }

    private static boolean filters(SchemaObject owner, ColumnSchema column) {
        return owner instanceof IndexSchema index && index.nullFiltered().contains(column.id());
    }

    private void checkForeignKey(TableSchema table, ForeignKey key) {
        TableSchema referenced = schema.table(key.referencedTable());
        for (int i = 0; i < key.columns().size(); i++) {
            ColumnSchema from = table.column(key.columns().get(i));
            ColumnSchema to = referenced.column(key.referencedColumns().get(i));
            requireForeignKeyColumn(table, from);
            requireForeignKeyColumn(referenced, to);
            if (!from.type().equals(to.type())) {
                throw refusal("The foreign key " + key.name() + " would join columns of different types")
                        .because(Refusals.describe(table, from) + " is " + from.type() + ", and "
                                + Refusals.describe(referenced, to) + " is " + to.type() + ".");
            }
        }
    }

    private void requireForeignKeyColumn(TableSchema table, ColumnSchema column) {
        requireStoredKey(table, column, "a foreign key");
        if (column.allowsCommitTimestamp()) {
            throw cannotBeIn(table, column, "a foreign key").because("It allows commit timestamps.");
        }
    }

    private void checkIndex(IndexSchema index, TableSchema table) {
        Refusals.checkLimit(
                schema.indexesOf(table.id()).size(),
                SchemaLimits.INDEXES_OF_A_TABLE,
                "The table " + table.name(),
                "indexes");
        Set<Integer> key = new HashSet<>(Lists.map(Lists.concat(index.key(), table.key()), KeyPart::column));
        Refusals.checkLimit(
                key.size(), SchemaLimits.KEY_COLUMNS, "With that of its table, the key of " + index.name(), "columns");
        index.key().forEach(part -> requireOrder(table, table.column(part.column()), "an index's key"));
        for (int id : index.storing()) {
            if (key.contains(id)) {
                throw cannotBeIn(table, table.column(id), "STORING").because("The index has it in its key.");
            }
        }
        for (int id : index.nullFiltered()) {
            if (!key.contains(id) && !index.storing().contains(id)) {
                throw cannotBeIn(table, table.column(id), "the WHERE of " + index.name())
                        .because("The index has it neither in its key nor in STORING.");
            }
        }
        index.parent().ifPresent(parent -> requirePrefix(index, table, index.key(), schema.table(parent)));
    }

    private void requireStoredKey(TableSchema table, ColumnSchema column, String place) {
        requireOrder(table, column, place);
        if (column.filling() == Filling.VIRTUAL) {
            throw cannotBeIn(table, column, place).because("It is generated, but not STORED.");
        }
    }

    private void requireOrder(TableSchema table, ColumnSchema column, String place) {
        if (!ColumnType.canBeKey(draft, column.type())) {
            throw cannotBeIn(table, column, place).because("Its type is " + column.type() + ".");
        }
    }

    private static SqlException cannotBeIn(TableSchema table, ColumnSchema column, String place) {
        return refusal("The column " + Refusals.describe(table, column) + " cannot be in " + place);
    }

    private static String describe(ColumnSchema column, KeyPart part) {
        return column.name() + " " + column.typeText() + (column.notNull() ? " NOT NULL" : "")
                + (part.descending() ? " DESC" : "");
    }
}
