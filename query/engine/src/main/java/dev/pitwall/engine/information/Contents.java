package dev.pitwall.engine.information;

import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * What the listings describe.
 *
 * @param schema has all that writes keep to, and so also what a change is still backfilling or validating
 * @param visible has what statements can use
 * @param since when the schema last changed, in microseconds
 */
record Contents(Schema schema, Schema visible, OptionalLong since) {
    static final Contents EMPTY = new Contents(Schema.EMPTY, Schema.EMPTY, OptionalLong.empty());
    static final String COMMITTED = "COMMITTED";

    List<TableSchema> tables() {
        return schema.all(TableSchema.class);
    }

    boolean isVisible(SchemaObject object) {
        return visible.find(object.id()).isPresent();
    }

    /** The state of a part of a table, which is committed if the visible table has it. */
    String stateOf(TableSchema table, Predicate<TableSchema> hasPart, String untilThen) {
        return isVisible(table) && hasPart.test(visible.table(table.id())) ? COMMITTED : untilThen;
    }
}
