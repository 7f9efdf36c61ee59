package dev.pitwall.jdbc;

import org.jspecify.annotations.Nullable;

/** The tables that a call of DatabaseMetaData asks about. The schema and the table are each a {@link NamePattern}. */
record Names(
        @Nullable String catalog,
        @Nullable String schema,
        @Nullable String table) {
    static final Names ANY = new Names(null, null, null);

    /** For the calls that take names and not patterns. */
    static Names exactly(@Nullable String catalog, @Nullable String schema, @Nullable String table) {
        return new Names(catalog, NamePattern.exactly(schema), NamePattern.exactly(table));
    }
}
