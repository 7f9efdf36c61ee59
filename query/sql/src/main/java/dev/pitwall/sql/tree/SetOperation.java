package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;

/** Two or more inputs joined by one operator, which associates to the left. The list may be very long. */
public record SetOperation(Operator operator, boolean distinct, List<QueryBody> inputs, List<Hint> hints, Span span)
        implements QueryBody {
    public enum Operator {
        UNION,
        INTERSECT,
        EXCEPT
    }
}
