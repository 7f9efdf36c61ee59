package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.Optional;

/** The column numbers that GROUP BY and ORDER BY take. */
final class Ordinals {
    private Ordinals() {}

    /** The column that the key stands for, if it is a number. */
    static <T> Optional<T> find(Expr key, List<T> columns, String clause) {
        if (key instanceof Expr.StringLiteral literal) {
            throw SqlException.invalid("Cannot " + clause + " a string literal")
                    .at(key.span())
                    .hint("Quotes make a string. For a column, write `" + literal.value() + "`.");
        }
        if (!(key instanceof Expr.IntLiteral(long number, Span span))) {
            return Optional.empty();
        }
        if (number < 1 || number > columns.size()) {
            throw SqlException.invalid(clause + " column number " + number + " is out of range")
                    .at(span)
                    .because("The columns are numbered from 1 to " + columns.size() + ".");
        }
        return Optional.of(columns.get((int) number - 1));
    }
}
