package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source of rows in a FROM clause. Parentheses around a join only shape the tree. */
public sealed interface FromItem extends Node {
    /**
     * A table or, as in {@code FROM t, t.laps}, a path to an array. Only the latter may have an offset.
     *
     * @param asOf the timestamp after FOR SYSTEM_TIME AS OF
     */
    record Named(
            Name name,
            List<Hint> hints,
            @Nullable Identifier alias,
            @Nullable WithOffset offset,
            @Nullable Expr asOf,
            Span span)
            implements FromItem {}

    /** A string in a table's place: the path of a file, a folder or a glob. */
    record File(
            Expr.StringLiteral path,
            List<Hint> hints,
            @Nullable Identifier alias,
            Span span) implements FromItem {}

    record TableFunction(
            Name name,
            List<Expr> arguments,
            List<Option> namedArguments,
            List<Hint> hints,
            @Nullable Identifier alias,
            boolean lateral,
            Span span)
            implements FromItem {}

    record Subquery(Query query, @Nullable Identifier alias, boolean lateral, Span span) implements FromItem {}

    /** {@code UNNEST(array)}. A path with a subscript, as in {@code FROM t, t.a[0].b}, is one too. */
    record Unnest(
            Expr array,
            List<Hint> hints,
            @Nullable Identifier alias,
            @Nullable WithOffset offset,
            Span span) implements FromItem {}

    /**
     * At most one of {@code on} and {@code using} is given, and neither for COMMA or CROSS. The parser lets other joins
     * go without, since a join to an array needs no condition.
     *
     * @param hints with {@code HASH JOIN} and {@code LOOKUP JOIN} as the {@code join_method} that they stand for
     */
    record Join(
            JoinType type,
            FromItem left,
            FromItem right,
            @Nullable Expr on,
            List<Identifier> using,
            List<Hint> hints,
            Span span)
            implements FromItem, Joining {}

    /** A table with TABLESAMPLE, PIVOT or UNPIVOT after it. */
    record Operated(FromItem input, TableOperator operator, Span span) implements FromItem {}

    enum JoinType {
        COMMA,
        CROSS,
        INNER,
        LEFT,
        RIGHT,
        FULL
    }

    record WithOffset(@Nullable Identifier alias, Span span) implements Node {}
}
