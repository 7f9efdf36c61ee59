package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What may follow a table in FROM, or {@code |>}, to make another of it. */
public sealed interface TableOperator extends Pipe {
    /**
     * TABLESAMPLE.
     *
     * @param percent whether the size is in PERCENT rather than ROWS
     * @param seed what REPEATABLE says
     * @param weight the name of the column that WITH WEIGHT adds
     */
    record Sample(
            Identifier method,
            Expr size,
            boolean percent,
            List<Expr> partition,
            @Nullable Expr seed,
            @Nullable Identifier weight,
            Span span)
            implements TableOperator {}

    /** {@code PIVOT (aggregates FOR key IN (values))}. */
    record Pivot(
            List<Select.Aliased> aggregates,
            Expr key,
            List<Select.Aliased> values,
            @Nullable Identifier alias,
            Span span)
            implements TableOperator {}

    /** {@code UNPIVOT (values FOR label IN (sets))}. */
    record Unpivot(
            boolean includeNulls,
            List<Identifier> values,
            Identifier label,
            List<ColumnSet> sets,
            @Nullable Identifier alias,
            Span span)
            implements TableOperator {}

    /** The columns that UNPIVOT makes one row of. */
    record ColumnSet(List<Name> columns, @Nullable Expr label, Span span) implements Node {}
}
