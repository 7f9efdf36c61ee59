package dev.pitwall.schema.edit;

import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;

/** How much a database may hold. The numbers are Spanner's. */
final class SchemaLimits {
    static final int COLUMNS = 1024;
    static final int KEY_COLUMNS = 16;
    static final int INTERLEAVING_DEPTH = 7;
    static final int INDEXES_OF_A_TABLE = 128;
    static final int STRICT_VIEW_DEPTH = 10;

    private static final int TABLES = 5000;
    private static final int INDEXES = 10_000;
    private static final int VIEWS = 5000;

    private SchemaLimits() {}

    static void check(Schema schema) {
        Refusals.checkLimit(schema.all(TableSchema.class).size(), TABLES, "The database", "tables");
        Refusals.checkLimit(schema.all(IndexSchema.class).size(), INDEXES, "The database", "indexes");
        Refusals.checkLimit(schema.all(SchemaObject.View.class).size(), VIEWS, "The database", "views");
    }
}
