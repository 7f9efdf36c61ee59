package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;

/** One key of an ORDER BY. */
public record OrderItem(Expr expression, boolean descending, Nulls nulls, Span span) implements Node {
    public enum Nulls {
        UNSPECIFIED,
        FIRST,
        LAST
    }
}
