package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SELECT and its clauses up to WINDOW. */
public record Select(
        List<Hint> hints,
        boolean distinct,
        Shape shape,
        List<Item> items,
        @Nullable FromItem from,
        @Nullable Expr where,
        @Nullable GroupBy groupBy,
        @Nullable Expr having,
        @Nullable Expr qualify,
        List<Window.Named> windows,
        Span span)
        implements QueryBody {
    /** What a pipe operator stands for. It has no FROM, since it reads the pipe's input. */
    public static Select of(List<Item> items, @Nullable GroupBy groupBy, List<Window.Named> windows, Span span) {
        return new Select(List.of(), false, Shape.COLUMNS, items, null, null, groupBy, null, null, windows, span);
    }

    public Select withItems(List<Item> others) {
        return new Select(hints, distinct, shape, others, from, where, groupBy, having, qualify, windows, span);
    }

    public enum Shape {
        COLUMNS,
        AS_STRUCT,
        AS_VALUE
    }

    public sealed interface Item extends Node {}

    /** An expression, perhaps with a name. */
    public record Aliased(Expr expression, @Nullable Identifier alias, Span span) implements Item {}

    /** {@code *}, or {@code source.*}. Each replacement has an alias. */
    public record Star(@Nullable Expr source, List<Identifier> except, List<Aliased> replace, Span span)
            implements Item {}

    /**
     * With neither {@code all} nor keys, it is {@code GROUP BY ()}. A {@code ()} among other keys is dropped.
     *
     * @param sets if there are several grouping sets, the places in {@code keys} of each one's members
     */
    public record GroupBy(boolean all, List<Expr> keys, List<List<Integer>> sets, List<Hint> hints, Span span)
            implements Node {}
}
