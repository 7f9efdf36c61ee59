package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An INSERT, UPDATE or DELETE.
 *
 * @param assertedRows the count after ASSERT_ROWS_MODIFIED
 */
public record Dml(
        List<Hint> hints,
        Name table,
        Identifier alias,
        Action action,
        @Nullable Expr assertedRows,
        @Nullable Returning returning,
        Span span)
        implements Statement {
    public sealed interface Action {}

    /** @param columns none for all of the table's */
    public record InsertValues(List<Identifier> columns, List<Row> rows) implements Action {}

    public record InsertQuery(List<Identifier> columns, Query query) implements Action {}

    public record Update(List<SetItem> items, @Nullable FromItem from, Expr where) implements Action {}

    public record Delete(Expr where) implements Action {}

    public record Row(List<Value> values, Span span) {}

    /** @param expression null for DEFAULT */
    public record Value(@Nullable Expr expression, Span span) {}

    public record SetItem(Expr target, Value value) {}

    /** @param actionColumn the name of the column that WITH ACTION adds */
    public record Returning(
            List<Select.Item> items, @Nullable String actionColumn) {}
}
