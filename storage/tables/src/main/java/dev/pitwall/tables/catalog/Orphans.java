package dev.pitwall.tables.catalog;

import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.CatalogKeys;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.SchemaVersion;
import java.util.ArrayList;
import java.util.List;

/** Finds the stored rows that a new state of a schema no longer names. */
final class Orphans {
    private Orphans() {}

    /** The writes that list them as garbage. */
    static List<Write> between(SchemaVersion before, SchemaState after) {
        DatabaseLayout layout = before.enforced();
        Key database = layout.prefix();
        List<Write> writes = new ArrayList<>();
        for (SchemaObject object : layout.schema().objects()) {
            if (after.enforced().find(object.id()).isPresent()
                    || after.visible().find(object.id()).isPresent()) {
                continue;
            }
            boolean readable = before.visible().schema().find(object.id()).isPresent();
            switch (object) {
                case TableSchema table -> {
                    writes.add(
                            Garbage.listIndex(database, layout.table(table.id()).primary(), readable));
                    writes.add(Write.delete(CatalogKeys.withId(CatalogKeys.statistics(database), table.id())));
                }
                case IndexSchema index -> writes.add(Garbage.listIndex(database, layout.index(index), readable));
                case SequenceSchema sequence ->
                    writes.add(Garbage.listPrefix(
                            CatalogKeys.withId(CatalogKeys.counters(database), sequence.id()), true));
                case SchemaObject.View _,
                        SchemaObject.Function _,
                        SchemaObject.Namespace _,
                        SchemaObject.DatabaseOptions _ -> {}
            }
        }
        return writes;
    }
}
