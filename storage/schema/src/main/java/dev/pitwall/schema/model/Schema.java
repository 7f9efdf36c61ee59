package dev.pitwall.schema.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** All the objects of a database, in the order in which they were made. */
public final class Schema {
    public static final Schema EMPTY = new Schema(List.of(), 1);

    private final NavigableMap<Integer, SchemaObject> byId;
    private final int nextId;

    /** @param nextId above every id that has ever been used */
    public Schema(Collection<SchemaObject> objects, int nextId) {
        this(new TreeMap<>(), nextId);
        objects.forEach(object -> byId.put(object.id(), object));
    }

    private Schema(NavigableMap<Integer, SchemaObject> byId, int nextId) {
        this.byId = byId;
        this.nextId = nextId;
    }

    public int nextId() {
        return nextId;
    }

    public Collection<SchemaObject> objects() {
        return Collections.unmodifiableCollection(byId.values());
    }

    public <T extends SchemaObject> List<T> all(Class<T> kind) {
        return byId.values().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Optional<SchemaObject> find(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** By its name in any case, or for a table by its synonym too. */
    public <T extends SchemaObject> Optional<T> find(Class<T> kind, String name) {
        return all(kind).stream()
                .filter(object -> object.name().equalsIgnoreCase(name)
                        || (object instanceof TableSchema table
                                && table.synonym()
                                        .filter(name::equalsIgnoreCase)
                                        .isPresent()))
                .findFirst();
    }

    public TableSchema table(int id) {
        return (TableSchema) find(id).orElseThrow();
    }

    public SequenceSchema sequence(int id) {
        return (SequenceSchema) find(id).orElseThrow();
    }

    public List<IndexSchema> indexesOf(int table) {
        return all(IndexSchema.class).stream()
                .filter(index -> index.table() == table)
                .toList();
    }

    public Optional<String> option(String name) {
        return all(SchemaObject.DatabaseOptions.class).stream()
                .findFirst()
                .map(options -> options.values().get(name));
    }

    /** With the object added, or in place of the one with its id. */
    public Schema with(SchemaObject object) {
        Schema changed = new Schema(new TreeMap<>(byId), Math.max(nextId, object.id() + 1));
        changed.byId.put(object.id(), object);
        return changed;
    }

    public Schema without(int id) {
        Schema changed = new Schema(new TreeMap<>(byId), nextId);
        changed.byId.remove(id);
        return changed;
    }
}
