package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER, or AS in a WINDOW clause.
 *
 * @param base the named window that it is, or extends
 */
public record Window(
        @Nullable Identifier base,
        List<Expr> partition,
        List<OrderItem> order,
        @Nullable Frame frame,
        Span span) implements Node {
    public record Frame(boolean range, Bound start, Bound end, Span span) implements Node {}

    public record Bound(Kind kind, @Nullable Expr offset) {}

    /** In the order in which they lie in a partition. */
    public enum Kind {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }

    public record Named(Identifier name, Window window) {}
}
