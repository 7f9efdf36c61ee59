package dev.pitwall.engine;

import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.layout.DatabaseLayout;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What statements can name in one version of a schema. Safe for many threads. */
final class StoredNames {
    private final Map<String, SchemaObject> relations = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private StoredNames(DatabaseLayout layout) {
        for (TableSchema table : layout.schema().all(TableSchema.class)) {
            relations.put(table.name(), table);
            table.synonym().ifPresent(synonym -> relations.put(synonym, table));
        }
    }

    static StoredNames of(DatabaseLayout layout) {
        return layout.derived(StoredNames.class, StoredNames::new);
    }

    Optional<TableSchema> table(String name) {
        return relations.get(name) instanceof TableSchema table ? Optional.of(table) : Optional.empty();
    }

    /** Those of tables and views. */
    Collection<String> names() {
        return relations.keySet();
    }
}
