package dev.pitwall.schema.model;

import java.util.List;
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

    /** What is kept as SQL, and analyzed again wherever it is used. */
    sealed interface Inlined {
        int id();

        /** Its whole CREATE statement. */
        String sql();

        /** The ids of the objects that it reads or calls, itself or through others. */
        List<Integer> uses();
    }

    record View(int id, String name, String sql, List<Integer> uses) implements SchemaObject, Inlined {}

    record Function(int id, String name, String sql, List<Integer> uses) implements SchemaObject, Inlined {}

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
