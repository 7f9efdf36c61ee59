package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import org.jspecify.annotations.Nullable;

/** A statement about the session itself: its transaction, its settings or its database. */
public sealed interface SessionCommand extends Statement {
    record Begin(Modes modes, Span span) implements SessionCommand {}

    record SetTransaction(Modes modes, Span span) implements SessionCommand {}

    record Commit(Span span) implements SessionCommand {}

    record Rollback(Span span) implements SessionCommand {}

    record SetOption(Option option, Span span) implements SessionCommand {}

    sealed interface Show extends SessionCommand {}

    record ShowVariable(Identifier name, Span span) implements Show {}

    record ShowDatabases(Span span) implements Show {}

    record ShowTables(Span span) implements Show {}

    record ShowDdl(Span span) implements Show {}

    /** SHOW CREATE TABLE, or SHOW CREATE VIEW. */
    record ShowCreate(boolean isView, Name name, Span span) implements Show {}

    record Use(Identifier database, Span span) implements SessionCommand {}

    /** Each is null if the statement does not say. */
    record Modes(@Nullable Boolean readOnly, @Nullable Boolean repeatableRead) {}
}
