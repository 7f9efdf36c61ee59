package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.OrderItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Calls of functions: their arguments, and the modifiers of an aggregate. */
final class CallParser {
    private final Grammar grammar;
    private final Tokens tokens;

    CallParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    record Arguments(List<Expr> positional, List<Option> named) {
        static final Arguments NONE = new Arguments(List.of(), List.of());
    }

    /** What follows a function's name. */
    Expr call(Name written, Token first) {
        List<Identifier> parts = written.parts();
        boolean safe = parts.size() > 1 && written.first().is("SAFE");
        Name name = safe ? new Name(parts.subList(1, parts.size())) : written;
        tokens.expect("(");
        boolean distinct = tokens.accept("DISTINCT");
        boolean star = tokens.accept("*");
        Arguments arguments = star || (!distinct && tokens.at(")")) ? Arguments.NONE : arguments();
        Expr.Modifiers modifiers = modifiers(distinct);
        if (!tokens.accept(")")) {
            throw unclosed(name, star || !modifiers.isEmpty());
        }
        List<Hint> hints = grammar.options.hints();
        tokens.refuse("OVER", "A window function (OVER)");
        tokens.refuseIf(tokens.at("WITH", "GROUP"), "WITH GROUP ROWS");
        return new Expr.Call(
                name, safe, star, arguments.positional(), arguments.named(), modifiers, hints, tokens.since(first));
    }

    /** One or more. */
    Arguments arguments() {
        List<Expr> positional = new ArrayList<>();
        List<Option> named = new ArrayList<>();
        do {
            if (tokens.peek(1).is("=>")) {
                named.add(grammar.options.option("=>"));
            } else if (named.isEmpty()) {
                tokens.refuseIf(tokens.at("TABLE") && tokens.peek(1).isIdentifier(), "A TABLE argument");
                tokens.refuseIf(tokens.at("SEQUENCE") && tokens.peek(1).isIdentifier(), "A SEQUENCE argument");
                positional.add(grammar.expressions.expression());
            } else {
                throw tokens.unexpected("a named argument").because("Positional arguments come before named ones.");
            }
            // With a string after it, the arrow is another dialect's way into JSON, and gets that hint.
            tokens.refuseIf(tokens.at("->") && tokens.peek(1).kind() != TokenKind.STRING, "A lambda");
        } while (tokens.accept(","));
        return new Arguments(List.copyOf(positional), List.copyOf(named));
    }

    private Expr.Modifiers modifiers(boolean distinct) {
        Expr.NullHandling nulls = Expr.NullHandling.UNSPECIFIED;
        if (tokens.at("IGNORE") || tokens.at("RESPECT")) {
            nulls = Expr.NullHandling.valueOf(tokens.next().key());
            tokens.expect("NULLS");
        }
        tokens.refuse("WHERE", "WHERE in an aggregate function");
        tokens.refuse("GROUP", "GROUP BY in an aggregate function");
        tokens.refuse("HAVING", "HAVING in an aggregate function");
        List<OrderItem> orderBy = List.of();
        if (tokens.accept("ORDER")) {
            tokens.expect("BY");
            orderBy = grammar.queries.orderItems();
        }
        Expr limit = tokens.accept("LIMIT") ? grammar.expressions.expression() : null;
        return new Expr.Modifiers(distinct, nulls, orderBy, limit);
    }

    private SqlException unclosed(Name name, boolean pastArguments) {
        SqlException error = tokens.unexpected(pastArguments ? "\")\"" : "\",\" or \")\"");
        return switch (name.text().toUpperCase(Locale.ROOT) + " "
                + tokens.peek().key()) {
            case "TRY_CAST AS" -> error.hint("Write SAFE_CAST(value AS type).");
            case "SUBSTRING FROM", "SUBSTR FROM" -> error.hint("Write SUBSTR(text, position, length).");
            case "TRIM FROM" -> error.hint("Write TRIM(text, characters), LTRIM or RTRIM.");
            default -> error;
        };
    }
}
