package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two or more inputs joined by one operator, which associates to the left. The list may be very long. */
public record SetOperation(
        Operator operator,
        boolean distinct,
        @Nullable ByName byName,
        List<QueryBody> inputs,
        List<Hint> hints,
        Span span)
        implements QueryBody {
    public enum Operator {
        UNION,
        INTERSECT,
        EXCEPT
    }

    /**
     * BY NAME or CORRESPONDING.
     *
     * @param columns the list after ON or BY; empty if there is none
     */
    public record ByName(Mode mode, List<Identifier> columns) {}

    /** What becomes of a column that some inputs lack. */
    public enum Mode {
        STRICT,
        INNER,
        LEFT,
        FULL
    }
}
