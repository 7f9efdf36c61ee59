package dev.pitwall.schema.model;

import java.util.Map;

/** Something that a CREATE statement makes. */
public sealed interface SchemaObject
        permits TableSchema,
                IndexSchema,
                SequenceSchema,
                SchemaObject.View,
                SchemaObject.Function,
                SchemaObject.Namespace,
                SchemaObject.DatabaseOptions {
    int id();

    /** With its named schema, if it has one, as in {@code sales.orders}. */
    String name();

    /** @param sql its whole CREATE statement */
    record View(int id, String name, String sql) implements SchemaObject {}

    /** @param sql its whole CREATE statement */
    record Function(int id, String name, String sql) implements SchemaObject {}

    /** A named schema. */
    record Namespace(int id, String name) implements SchemaObject {}

    /** What ALTER DATABASE has set, by names in lower case. There is at most one. */
    record DatabaseOptions(int id, Map<String, String> values) implements SchemaObject {
        @Override
        public String name() {
            return "";
        }
    }
}
