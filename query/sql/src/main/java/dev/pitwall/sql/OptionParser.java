package dev.pitwall.sql;

import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import java.util.ArrayList;
import java.util.List;

/** Names with values: options, named arguments and hints. */
final class OptionParser {
    private final Grammar grammar;
    private final Tokens tokens;

    OptionParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Option option(String separator) {
        Token first = tokens.peek();
        Identifier name = tokens.anyWord("an option's name");
        tokens.expect(separator);
        return new Option(name, grammar.expressions.expression(), tokens.since(first));
    }

    /** {@code [OPTIONS (name = value, ...)]}. */
    List<Option> optionsClause() {
        return !tokens.accept("OPTIONS") || tokens.accept("(", ")")
                ? List.of()
                : tokens.parenthesizedList(() -> option("="));
    }

    List<Option> setOptions() {
        tokens.expectAll("SET", "OPTIONS");
        return tokens.parenthesizedList(() -> option("="));
    }

    /** The hints that stand here, if any. */
    List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        if (tokens.at("@") && tokens.peek(1).kind() == TokenKind.INTEGER) {
            Token first = tokens.next();
            hints.add(new Hint(
                    null, new Identifier("num_shards", first.span()), grammar.literals.number(), tokens.since(first)));
        }
        if (tokens.accept("@", "{")) {
            hints.addAll(tokens.list(this::hint));
            tokens.endList("}");
        }
        return List.copyOf(hints);
    }

    private Hint hint() {
        Token first = tokens.peek();
        Identifier qualifier = null;
        Identifier name = tokens.anyWord("a hint's name");
        if (tokens.accept(".")) {
            qualifier = name;
            name = tokens.anyWord("a hint's name");
        }
        tokens.expect("=");
        Expr value = tokens.at("HASH") || tokens.at("PROTO") || tokens.at("PARTITION")
                ? new Expr.Path(new Name(List.of(tokens.anyWord("a value"))))
                : grammar.expressions.expression();
        return new Hint(qualifier, name, value, tokens.since(first));
    }
}
