package dev.pitwall.tables.layout;

import static java.util.Objects.requireNonNull;

import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.store.data.Key;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A schema, placed in the store. What is worked out from it is made when first needed, and kept. Safe for many threads. */
public final class DatabaseLayout {
    private final Key prefix;
    private final Schema schema;
    private final Map<Integer, TableLayout> tables = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

    /** @param prefix what all of the database's keys begin with */
    public DatabaseLayout(Key prefix, Schema schema) {
        this.prefix = prefix;
        this.schema = schema;
    }

    public Key prefix() {
        return prefix;
    }

    public Schema schema() {
        return schema;
    }

    public TableLayout table(int id) {
        return tables.computeIfAbsent(id, _ -> new TableLayout(prefix, schema, schema.table(id)));
    }

    public IndexLayout index(IndexSchema index) {
        return table(index.table()).secondaries().stream()
                .filter(layout -> layout.id() == index.id())
                .findFirst()
                .orElseThrow();
    }

    /** The one object of its class that belongs to this schema, such as its compiled rules or its cached plans. */
    public <T> T derived(Class<T> kind, Function<DatabaseLayout, T> maker) {
        Object known = derived.get(kind);
        if (known == null) { // Not computeIfAbsent, since one may be made from another.
            derived.putIfAbsent(kind, requireNonNull(maker.apply(this)));
            known = derived.get(kind);
        }
        return kind.cast(requireNonNull(known));
    }

    /** Whether the table is in both or in neither, and is read and written alike. */
    public boolean agreesOn(int table, DatabaseLayout other) {
        boolean present = schema.find(table).isPresent();
        return present == other.schema.find(table).isPresent()
                && (!present || table(table).isLike(other.table(table)));
    }
}
