package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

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
        Arguments arguments = star || (!distinct && tokens.at(")")) ? Arguments.NONE : arguments(this::value);
        Expr.Modifiers modifiers = modifiers(distinct);
        if (!tokens.accept(")")) {
            throw unclosed(name, star || !modifiers.isEmpty());
        }
        List<Hint> hints = grammar.options.hints();
        tokens.refuseIf(tokens.at("WITH", "GROUP"), "WITH GROUP ROWS");
        Expr.Call call = new Expr.Call(
                name, safe, star, arguments.positional(), arguments.named(), modifiers, hints, tokens.since(first));
        return tokens.accept("OVER") ? new Expr.Over(call, grammar.windows.window(), tokens.since(first)) : call;
    }

    /** The arguments of a table function: one or more. */
    Arguments arguments() {
        return arguments(() -> tokens.at("TABLE")
                        && (tokens.peek(1).isIdentifier() || tokens.peek(1).kind() == TokenKind.STRING)
                ? table()
                : value());
    }

    private Expr table() {
        Query query = grammar.queries.table();
        return new Expr.ScalarSubquery(query, query.span());
    }

    private Expr value() {
        if (tokens.at("SEQUENCE") && tokens.peek(1).isIdentifier()) {
            Token first = tokens.next();
            return new Expr.Sequence(tokens.name("a sequence's name"), tokens.since(first));
        }
        return atLambda() ? lambda() : grammar.expressions.expression();
    }

    private Arguments arguments(Supplier<Expr> argument) {
        List<Expr> positional = new ArrayList<>();
        List<Option> named = new ArrayList<>();
        do {
            if (tokens.peek(1).is("=>")) {
                Token first = tokens.peek();
                Identifier name = tokens.anyWord("an argument's name");
                tokens.next();
                named.add(new Option(name, argument.get(), tokens.since(first)));
            } else if (named.isEmpty()) {
                positional.add(argument.get());
            } else {
                throw tokens.unexpected("a named argument").because("Positional arguments come before named ones.");
            }
        } while (tokens.accept(","));
        return new Arguments(List.copyOf(positional), List.copyOf(named));
    }

    private boolean atLambda() {
        if (!tokens.at("(")) {
            return tokens.peek().isIdentifier() && tokens.peek(1).is("->");
        }
        int end = 1;
        while (tokens.peek(end).isIdentifier() || tokens.peek(end).is(",")) {
            end++;
        }
        return tokens.peek(end).is(")") && tokens.peek(end + 1).is("->");
    }

    private Expr lambda() {
        Token first = tokens.peek();
        Supplier<Identifier> parameter = () -> tokens.identifier("a parameter's name");
        List<Identifier> parameters = tokens.at("(") ? tokens.parenthesizedList(parameter) : List.of(parameter.get());
        tokens.expect("->");
        // It is planned as a subquery over the array.
        grammar.depth.countSubquery();
        Depth.Mark mark = grammar.depth.enter(Limits.QUERY_LEVELS + Limits.JOIN_LEVELS, first);
        Expr body = grammar.expressions.expression();
        grammar.depth.leave(mark);
        return new Expr.Lambda(parameters, body, tokens.since(first));
    }

    private Expr.Extreme extreme() {
        if (!tokens.at("MAX") && !tokens.at("MIN")) {
            throw tokens.unexpected("MAX or MIN");
        }
        return new Expr.Extreme(tokens.next().is("MAX"), grammar.expressions.expression());
    }

    private Expr.Modifiers modifiers(boolean distinct) {
        Expr.NullHandling nulls = Expr.NullHandling.UNSPECIFIED;
        if (tokens.at("IGNORE") || tokens.at("RESPECT")) {
            nulls = Expr.NullHandling.valueOf(tokens.next().key());
            tokens.expect("NULLS");
        }
        Expr where = tokens.accept("WHERE") ? grammar.expressions.expression() : null;
        tokens.refuse("GROUP", "GROUP BY in an aggregate function");
        Expr.Extreme having = tokens.accept("HAVING") ? extreme() : null;
        List<OrderItem> orderBy = List.of();
        if (tokens.accept("ORDER")) {
            tokens.expect("BY");
            orderBy = grammar.queries.orderItems();
        }
        Expr limit = tokens.accept("LIMIT") ? grammar.expressions.expression() : null;
        return new Expr.Modifiers(distinct, nulls, where, having, orderBy, limit);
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
