package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An INSERT, UPDATE, DELETE or MERGE.
 *
 * @param assertedRows the count after ASSERT_ROWS_MODIFIED
 */
public record Dml(
        List<Hint> hints,
        Name table,
        List<Hint> tableHints,
        Identifier alias,
        Action action,
        @Nullable Expr assertedRows,
        @Nullable Returning returning,
        Span span)
        implements Statement {
    public sealed interface Action {}

    /** @param columns none for all of the table's */
    public record Insert(
            List<Identifier> columns, Input input, @Nullable Conflict conflict) implements Action {}

    public record Update(List<SetItem> items, @Nullable FromItem from, Expr where) implements Action {}

    public record Delete(Expr where) implements Action {}

    public record Merge(FromItem source, Expr on, List<When> clauses) implements Action {}

    public sealed interface Input {}

    public record Values(List<Row> rows) implements Input {}

    public record QueryRows(Query query) implements Input {}

    public record Row(List<Value> values, Span span) {}

    /** @param expression null for DEFAULT */
    public record Value(@Nullable Expr expression, Span span) {}

    /** What an INSERT does with a row whose key is taken. */
    public sealed interface Conflict {
        Span span();
    }

    public record OrIgnore(Span span) implements Conflict {}

    public record OrUpdate(Span span) implements Conflict {}

    /**
     * It has columns, an index or neither.
     *
     * @param items none for DO NOTHING
     */
    public record OnConflict(
            List<Identifier> columns,
            @Nullable Name index,
            List<SetItem> items,
            @Nullable Expr where,
            Span span) implements Conflict {}

    public sealed interface SetItem {}

    public record Assign(Expr target, Value value) implements SetItem {}

    /** A change to the elements of an array, which stands in the place of a table. */
    public record Nested(
            Name array, Identifier alias, @Nullable Identifier offset, Action action, Span span) implements SetItem {}

    /** A clause of MERGE. */
    public record When(Match match, @Nullable Expr condition, Then then) {}

    public enum Match {
        BOTH,
        SOURCE_ONLY,
        TARGET_ONLY
    }

    public sealed interface Then {}

    /** @param values null for ROW */
    public record ThenInsert(
            List<Identifier> columns, @Nullable Row values, Span span) implements Then {}

    public record ThenUpdate(List<SetItem> items) implements Then {}

    public record ThenDelete() implements Then {}

    /** @param actionColumn the name of the column that WITH ACTION adds */
    public record Returning(
            List<Select.Item> items, @Nullable String actionColumn) {}
}
