package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import dev.pitwall.planner.analyzer.scope.Rowset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Repeats parts of a statement, with new columns for those that they produce. Copies of copies grow exponentially, so
 * they all draw on one allowance.
 */
final class Copier {
    private static final long MAX_COPIED_CHARS = 1_000_000;

    private final ColumnFactory columns;
    private long copiedChars;

    Copier(ColumnFactory columns) {
        this.columns = columns;
    }

    /** How much SQL the copies so far stand for. */
    long copiedChars() {
        return copiedChars;
    }

    Expression copy(Expression expression, long chars, Span use) {
        charge(chars, use);
        return Expressions.rename(expression, renaming(Expressions.columnsOf(expression)));
    }

    /** A copy without the order, which a WITH table does not keep. */
    Rowset copy(Rowset rows, long chars, Span use) {
        charge(chars, use);
        UnaryOperator<Column> names = renaming(Plans.freeColumns(rows.plan()));
        return new Rowset(
                Renaming.rename(rows.plan(), names),
                Lists.map(
                        rows.outputs(), output -> new Rowset.Output(output.name(), names.apply(output.column()), use)),
                rows.valueTable(),
                List.of());
    }

    private UnaryOperator<Column> renaming(Set<Column> kept) {
        Map<Column, Column> copies = new HashMap<>();
        return column -> kept.contains(column) ? column : copies.computeIfAbsent(column, columns::copyOf);
    }

    /** Counts a part of the statement that is analyzed once more. */
    void charge(Span repeated, String cause) {
        copiedChars += repeated.end() - repeated.start();
        if (copiedChars > MAX_COPIED_CHARS) {
            throw tooLong(repeated).because(cause);
        }
    }

    void charge(long chars, Span use) {
        copiedChars += chars;
        if (copiedChars > MAX_COPIED_CHARS) {
            throw tooLong(use)
                    .because(
                            "Each use of a view or function repeats its body. So does each use of a WITH table or table"
                                    + " argument that reads an outer query's columns, and so may each use of a SELECT alias.")
                    .hint(
                            "Compute what is repeated once, in a temporary table or a WITH table that reads no outer column.");
        }
    }

    private static SqlException tooLong(Span use) {
        return SqlException.invalid("The statement expands to more than 1,000,000 characters")
                .at(use);
    }
}
