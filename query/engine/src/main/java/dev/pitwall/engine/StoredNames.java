package dev.pitwall.engine;

import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.tables.layout.DatabaseLayout;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** What statements can name in one version of a schema. Safe for many threads. */
final class StoredNames {
    private final Map<String, SchemaObject> relations = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, SchemaObject.Function> functions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<Integer, Definition.Inlined> parsed = new ConcurrentHashMap<>();

    private StoredNames(DatabaseLayout layout) {
        for (TableSchema table : layout.schema().all(TableSchema.class)) {
            relations.put(table.name(), table);
            table.synonym().ifPresent(synonym -> relations.put(synonym, table));
        }
        layout.schema().all(SchemaObject.View.class).forEach(view -> relations.put(view.name(), view));
        layout.schema().all(SchemaObject.Function.class).forEach(function -> functions.put(function.name(), function));
    }

    static StoredNames of(DatabaseLayout layout) {
        return layout.derived(StoredNames.class, StoredNames::new);
    }

    Optional<TableSchema> table(String name) {
        return relations.get(name) instanceof TableSchema table ? Optional.of(table) : Optional.empty();
    }

    Optional<SchemaObject.View> view(String name) {
        return relations.get(name) instanceof SchemaObject.View view ? Optional.of(view) : Optional.empty();
    }

    Optional<SchemaObject.Function> function(String name) {
        return Optional.ofNullable(functions.get(name));
    }

    Definition.Inlined syntaxOf(SchemaObject.Inlined object) {
        return parsed.computeIfAbsent(
                object.id(), _ -> StoredDefinitions.statement(object).definition());
    }

    /** Those of tables and views. */
    Collection<String> names() {
        return relations.keySet();
    }
}
