package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows {@code |>}. */
public sealed interface Pipe extends Node
        permits TableOperator,
                Pipe.Project,
                Pipe.Extend,
                Pipe.Assign,
                Pipe.Drop,
                Pipe.Rename,
                Pipe.As,
                Pipe.Where,
                Pipe.Limit,
                Pipe.Aggregate,
                Pipe.Distinct,
                Pipe.OrderBy,
                Pipe.Combine,
                Pipe.Join,
                Pipe.Call,
                Pipe.With {
    /** SELECT, with no FROM of its own. */
    record Project(Select select, Span span) implements Pipe {}

    /** @param windowsOnly whether it is spelled WINDOW, in which each item must hold a window function */
    record Extend(Select select, boolean windowsOnly, Span span) implements Pipe {}

    /** SET. Each item's alias is the column that it replaces. */
    record Assign(Select select, Span span) implements Pipe {}

    record Drop(List<Identifier> columns, Span span) implements Pipe {}

    record Rename(List<NewName> names, Span span) implements Pipe {}

    record NewName(Identifier from, Identifier to) {}

    record As(Identifier alias, Span span) implements Pipe {}

    record Where(Expr condition, Span span) implements Pipe {}

    record Limit(Expr count, @Nullable Expr offset, Span span) implements Pipe {}

    /**
     * AGGREGATE.
     *
     * @param sets as in {@link Select.GroupBy}
     */
    record Aggregate(List<Entry> aggregates, List<Entry> keys, List<List<Integer>> sets, List<Hint> hints, Span span)
            implements Pipe {}

    /** An item of AGGREGATE or a key of its GROUP BY, and how the result is ordered by it, if it is. */
    record Entry(Select.Item item, @Nullable OrderItem order) {}

    record Distinct(Span span) implements Pipe {}

    record OrderBy(List<OrderItem> items, List<Hint> hints, Span span) implements Pipe {}

    /** A set operation, whose first input is the pipe's and is not listed. */
    record Combine(SetOperation operation, Span span) implements Pipe {}

    record Join(
            FromItem.JoinType type,
            FromItem right,
            @Nullable Expr on,
            List<Identifier> using,
            List<Hint> hints,
            Span span)
            implements Pipe, Joining {}

    /** A table function, whose first table argument is the pipe's input and is not listed. */
    record Call(FromItem.TableFunction function, Span span) implements Pipe {}

    record With(List<Query.WithTable> tables, Span span) implements Pipe {}
}
