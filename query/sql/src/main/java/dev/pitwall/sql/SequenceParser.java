package dev.pitwall.sql;

import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Option;
import java.util.ArrayList;
import java.util.List;

/** The clauses of sequences and identity columns. Each is another spelling of an option, and is read as that option. */
final class SequenceParser {
    private final Grammar grammar;
    private final Tokens tokens;

    SequenceParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
    }

    /** Those of a new sequence, if any. */
    List<Option> clauses() {
        List<Option> options = new ArrayList<>();
        while (true) {
            if (tokens.at("BIT_REVERSED_POSITIVE")) {
                options.add(option(
                        "sequence_kind",
                        new Expr.StringLiteral(
                                "bit_reversed_positive", tokens.next().span())));
            } else if (tokens.at("SKIP")) {
                options.addAll(skipRange());
            } else if (tokens.accept("START")) {
                options.add(counter());
            } else {
                return List.copyOf(options);
            }
        }
    }

    /** One or more of those that alter a sequence. */
    List<Option> changes() {
        List<Option> options = new ArrayList<>();
        do {
            if (tokens.accept("RESTART")) {
                options.add(counter());
            } else if (tokens.at("SKIP")) {
                options.addAll(skipRange());
            } else if (tokens.at("NO")) {
                Expr none = new Expr.NullLiteral(tokens.next().span());
                tokens.expectAll("SKIP", "RANGE");
                options.addAll(range(none, none));
            } else {
                throw tokens.unexpected("SKIP RANGE, NO SKIP RANGE or RESTART COUNTER");
            }
        } while (!tokens.at(TokenKind.END));
        return List.copyOf(options);
    }

    private List<Option> skipRange() {
        tokens.expectAll("SKIP", "RANGE");
        Expr min = grammar.literals.integer();
        tokens.expect(",");
        return range(min, grammar.literals.integer());
    }

    private Option counter() {
        tokens.expectAll("COUNTER", "WITH");
        return option("start_with_counter", grammar.literals.integer());
    }

    private static List<Option> range(Expr min, Expr max) {
        return List.of(option("skip_range_min", min), option("skip_range_max", max));
    }

    private static Option option(String name, Expr value) {
        return new Option(new Identifier(name, value.span()), value, value.span());
    }
}
