package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;

/** One statement, without its semicolon. */
public sealed interface Statement extends Node
        permits Statement.QueryStatement,
                Statement.Explain,
                Statement.ExplainChange,
                Statement.Assert,
                Statement.Describe,
                Statement.DefineTable,
                Statement.Drop,
                SessionCommand,
                Ddl,
                Definition,
                Dml {
    record QueryStatement(List<Hint> hints, Query query, Span span) implements Statement {}

    record Explain(boolean analyze, QueryStatement statement, Span span) implements Statement {}

    record ExplainChange(boolean analyze, Dml statement, Span span) implements Statement {}

    /** @param description what follows AS, or else the condition as it was written */
    record Assert(Expr condition, String description, Span span) implements Statement {}

    /** DESCRIBE of a {@link FromItem.Named}, {@link FromItem.File}, {@link FromItem.TableFunction} or subquery. */
    record Describe(FromItem subject, Span span) implements Statement {}

    record DefineTable(Name name, List<Option> options, Span span) implements Statement {}

    record Drop(Definition.Kind kind, Name name, boolean ifExists, Span span) implements Statement {}
}
