package dev.pitwall.tables.catalog;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A schema as rows: one for each visible object, after a header. So a change writes only what it changes. */
final class SchemaRows {
    private final Key headerKey;

    record Header(int nextId, Optional<Delta> enforced, Optional<Delta> target) {}

    /** How one schema differs from another. */
    record Delta(List<SchemaObject> changed, List<Integer> removed, int nextId) {
        static Delta between(Schema from, Schema to) {
            return new Delta(
                    to.objects().stream()
                            .filter(object ->
                                    !object.equals(from.find(object.id()).orElse(null)))
                            .toList(),
                    from.objects().stream()
                            .map(SchemaObject::id)
                            .filter(id -> to.find(id).isEmpty())
                            .toList(),
                    to.nextId());
        }

        Schema applyTo(Schema schema) {
            List<SchemaObject> kept = schema.objects().stream()
                    .filter(object -> !removed.contains(object.id()))
                    .toList();
            return new Schema(Lists.concat(kept, changed), nextId);
        }
    }

    SchemaRows(Key database) {
        headerKey = CatalogKeys.schema(database);
    }

    /** Every change writes this row. */
    Key headerKey() {
        return headerKey;
    }

    SchemaState read(Snapshot snapshot) {
        Cursor rows = snapshot.scan(KeyRange.withPrefix(headerKey), Direction.FORWARD);
        Header header = CatalogJson.read(requireNonNull(rows.next()).cells(), Header.class);
        List<SchemaObject> objects = new ArrayList<>();
        for (Row row = rows.next(); row != null; row = rows.next()) {
            objects.add(CatalogJson.read(row.cells(), SchemaObject.class));
        }
        Schema visible = new Schema(objects, header.nextId());
        return new SchemaState(
                visible,
                header.enforced().map(delta -> delta.applyTo(visible)).orElse(visible),
                header.target().map(delta -> delta.applyTo(visible)));
    }

    void write(Transaction transaction, Schema visibleBefore, SchemaState state) {
        Schema visible = state.visible();
        Delta delta = Delta.between(visibleBefore, visible);
        for (SchemaObject object : delta.changed()) {
            transaction.write(CatalogKeys.SPACE, CatalogJson.put(CatalogKeys.withId(headerKey, object.id()), object));
        }
        for (int id : delta.removed()) {
            transaction.write(CatalogKeys.SPACE, Write.delete(CatalogKeys.withId(headerKey, id)));
        }
        Header header = new Header(
                visible.nextId(),
                Optional.of(state.enforced())
                        .filter(schema -> schema != visible)
                        .map(schema -> Delta.between(visible, schema)),
                state.target().map(schema -> Delta.between(visible, schema)));
        transaction.write(CatalogKeys.SPACE, CatalogJson.put(headerKey, header));
    }
}
