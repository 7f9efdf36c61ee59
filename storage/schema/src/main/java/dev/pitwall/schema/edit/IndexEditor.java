package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** The indexes that users make. */
final class IndexEditor {
    private final Draft draft;

    IndexEditor(Draft draft) {
        this.draft = draft;
    }

    void create(Ddl.CreateIndex create) {
        Naming naming = new Naming(draft);
        if (naming.keeps(IndexSchema.class, create.name(), create.conflict())) {
            return;
        }
        TableSchema table = draft.table(create.table());
        String name = naming.claimBeside(table, create.name());
        checkName(QualifiedName.of(name).simple(), create.name().span());
        List<KeyPart> key = draft.key(table, create.key());
        if (key.isEmpty()) {
            throw refusal("An index needs at least one column").at(create.key().span());
        }
        Set<Integer> filtered =
                new LinkedHashSet<>(create.nullFiltered() ? Lists.map(key, KeyPart::column) : List.of());
        filtered.addAll(draft.columnIds(table, create.notNull()));
        draft.put(new IndexSchema(
                draft.newId(),
                name,
                table.id(),
                key,
                create.unique(),
                List.copyOf(filtered),
                draft.columnIds(table, create.storing()),
                create.parent() == null
                        ? OptionalInt.empty()
                        : OptionalInt.of(draft.table(create.parent()).id()),
                false));
    }

    void alter(Ddl.AlterIndex alter) {
        IndexSchema old = unmanaged(draft.get(IndexSchema.class, "Index", alter.name()));
        int column =
                draft.column(draft.schema().table(old.table()), alter.column()).id();
        if (old.storing().contains(column) == alter.adds()) {
            throw refusal("The index " + old.name() + (alter.adds() ? " already stores " : " does not store ")
                            + alter.column().text())
                    .at(alter.column().span());
        }
        // Entries that lack the new column are of no use, so a new index is built to take the old one's place.
        draft.remove(old.id());
        draft.put(new IndexSchema(
                alter.adds() ? draft.newId() : old.id(),
                old.name(),
                old.table(),
                old.key(),
                old.unique(),
                old.nullFiltered(),
                alter.adds()
                        ? Lists.concat(old.storing(), List.of(column))
                        : Lists.filter(old.storing(), id -> id != column),
                old.parent(),
                false));
    }

    void drop(IndexSchema index) {
        draft.remove(unmanaged(index).id());
    }

    private void checkName(String name, Span span) {
        if (name.equalsIgnoreCase("PRIMARY_KEY") || name.equalsIgnoreCase("_BASE_TABLE")) {
            throw SqlException.invalid("An index cannot be called " + name)
                    .at(span)
                    .because("That name means the table itself.");
        }
        if (name.startsWith("Dir_")) {
            draft.allowUnlessStrict("An index whose name starts with Dir_", span);
        }
    }

    private static IndexSchema unmanaged(IndexSchema index) {
        if (index.managed()) {
            throw refusal("The index " + index.name() + " serves a foreign key")
                    .hint("It goes when the last foreign key that needs it is dropped.");
        }
        return index;
    }
}
