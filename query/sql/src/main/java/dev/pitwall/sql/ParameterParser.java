package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import org.jspecify.annotations.Nullable;

/** {@code @name} and {@code ?}. One request may use only one of the two. */
final class ParameterParser {
    private int positionalCount;
    private boolean anyNamed;
    private @Nullable String lasting;

    /** Refuses parameters within what outlives the request, such as a view. Null allows them again. */
    void refuseIn(@Nullable String definition) {
        lasting = definition;
    }

    Expr parameter(Tokens tokens) {
        if (lasting != null) {
            throw SqlException.invalid("A query parameter cannot be used in this " + lasting)
                    .at(tokens.peek().span())
                    .because("The definition outlives the request that gives the value.");
        }
        Token first = tokens.next();
        Expr parameter;
        if (first.is("?")) {
            parameter = new Expr.PositionalParameter(positionalCount++, first.span());
        } else {
            anyNamed = true;
            parameter = new Expr.NamedParameter(tokens.anyWord("a parameter's name"), tokens.since(first));
        }
        if (anyNamed && positionalCount > 0) {
            throw SqlException.invalid("Named and positional parameters cannot be mixed")
                    .at(parameter.span())
                    .hint("Use either @name or ? throughout.");
        }
        return parameter;
    }
}
