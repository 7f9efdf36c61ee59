package dev.pitwall.schema.edit;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Keeps exactly the indexes that foreign keys need. Keys that need the same one share it. */
final class BackingIndexes {
    private record Need(int table, List<Integer> columns, boolean unique) {}

    private BackingIndexes() {}

    static void reconcile(Draft draft) {
        Set<Need> needs = needs(draft.schema());
        for (IndexSchema index : draft.schema().all(IndexSchema.class)) {
            if (index.managed()
                    && !needs.remove(
                            new Need(index.table(), Lists.map(index.key(), KeyPart::column), index.unique()))) {
                draft.remove(index.id());
            }
        }
        needs.forEach(need -> draft.put(index(draft, need)));
    }

    private static Set<Need> needs(Schema schema) {
        Set<Need> needs = new LinkedHashSet<>();
        for (TableSchema table : schema.all(TableSchema.class)) {
            for (ForeignKey key : table.foreignKeys()) {
                List<Integer> referencedKey =
                        Lists.map(schema.table(key.referencedTable()).key(), KeyPart::column);
                if (!referencedKey.equals(key.referencedColumns())) {
                    needs.add(new Need(key.referencedTable(), key.referencedColumns(), true));
                }
                if (key.enforced()
                        && Collections.indexOfSubList(Lists.map(table.key(), KeyPart::column), key.columns()) != 0) {
                    needs.add(new Need(table.id(), key.columns(), false));
                }
            }
        }
        return needs;
    }

    /** A row with a NULL in these columns takes no part in the constraint, and so is left out. */
    private static IndexSchema index(Draft draft, Need need) {
        TableSchema table = draft.schema().table(need.table());
        QualifiedName owner = QualifiedName.of(table.name());
        String columns = String.join(
                "_", Lists.map(need.columns(), id -> table.column(id).name()));
        String stem = "IDX_" + owner.simple() + "_" + columns + (need.unique() ? "_U" : "_N");
        boolean nullable =
                need.columns().stream().anyMatch(id -> !table.column(id).notNull());
        return new IndexSchema(
                draft.newId(),
                owner.sibling(new Naming(draft).generate(table, stem)),
                table.id(),
                Lists.map(need.columns(), id -> new KeyPart(id, false)),
                need.unique(),
                nullable ? need.columns() : List.of(),
                List.of(),
                OptionalInt.empty(),
                true);
    }
}
