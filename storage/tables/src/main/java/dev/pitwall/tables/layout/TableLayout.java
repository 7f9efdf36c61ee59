package dev.pitwall.tables.layout;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Key;
import java.util.Collection;
import java.util.List;

/** A table with its indexes, and with what other tables ask of its rows. */
public final class TableLayout {
    private final TableSchema definition;
    private final IndexLayout primary;
    private final List<IndexLayout> secondaries;
    private final List<TableSchema> dependents;

    TableLayout(Key database, Schema schema, TableSchema definition) {
        this.definition = definition;
        primary = new IndexLayout(database, schema, definition, null);
        secondaries = Lists.map(
                schema.indexesOf(definition.id()), index -> new IndexLayout(database, schema, definition, index));
        dependents = Lists.filter(
                schema.all(TableSchema.class),
                other -> other.interleaving()
                                .filter(within -> within.parent() == definition.id())
                                .isPresent()
                        || other.foreignKeys().stream().anyMatch(key -> key.referencedTable() == definition.id()));
    }

    public int id() {
        return definition.id();
    }

    public TableSchema definition() {
        return definition;
    }

    public IndexLayout primary() {
        return primary;
    }

    public List<IndexLayout> secondaries() {
        return secondaries;
    }

    /** The tables that are interleaved directly in this one, or have a foreign key to it. It may be among them. */
    public List<TableSchema> dependents() {
        return dependents;
    }

    /** The columns at these places, as the store's locks name them. */
    public long lockColumns(Collection<Integer> places) {
        long columns = Columns.NONE;
        for (int place : places) {
            columns |= Columns.of(definition.columns().get(place).id());
        }
        return columns;
    }

    /** Whether reading and writing the table is the same work under both. */
    boolean isLike(TableLayout other) {
        return definition.equals(other.definition)
                && dependents.equals(other.dependents)
                && Lists.map(secondaries, IndexLayout::definition)
                        .equals(Lists.map(other.secondaries, IndexLayout::definition));
    }
}
