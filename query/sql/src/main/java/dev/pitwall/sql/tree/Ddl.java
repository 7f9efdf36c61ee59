package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;

/** A statement that changes what the catalog stores. */
public sealed interface Ddl extends Statement {
    record CreateDatabase(Identifier name, boolean ifNotExists, Span span) implements Ddl {}

    record DropDatabase(Identifier name, boolean ifExists, Span span) implements Ddl {}

    /** Gathers the statistics of every table. */
    record Analyze(Span span) implements Ddl {}
}
