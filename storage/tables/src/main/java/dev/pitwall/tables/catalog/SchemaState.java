package dev.pitwall.tables.catalog;

import dev.pitwall.schema.model.Schema;
import java.util.Optional;

/**
 * What the catalog holds of a database's schema.
 *
 * @param enforced the very same object as the visible one, unless a change is under way
 * @param target what a change that is under way will make visible, if the rows allow it
 */
record SchemaState(Schema visible, Schema enforced, Optional<Schema> target) {
    static SchemaState settled(Schema schema) {
        return new SchemaState(schema, schema, Optional.empty());
    }
}
