package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole query: {@code [WITH ...] body [ORDER BY ...] [LIMIT ... [OFFSET ...]] [FOR UPDATE]}. As a body, it was in
 * parentheses.
 */
public record Query(
        List<WithTable> with,
        QueryBody body,
        List<OrderItem> orderBy,
        List<Hint> orderHints,
        @Nullable Expr limit,
        @Nullable Expr offset,
        boolean forUpdate,
        Span span)
        implements QueryBody {
    public Query withBody(QueryBody other) {
        return new Query(with, other, orderBy, orderHints, limit, offset, forUpdate, span);
    }

    public record WithTable(Identifier name, Query query, boolean recursive, Span span) implements Node {}
}
