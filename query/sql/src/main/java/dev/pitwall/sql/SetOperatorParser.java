package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.SetOperation;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What stands between the inputs of a set operation, such as {@code FULL UNION ALL BY NAME}. */
final class SetOperatorParser {
    private final Grammar grammar;
    private final Tokens tokens;

    SetOperatorParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    record Written(
            SetOperation.Operator operator,
            boolean distinct,
            SetOperation.@Nullable ByName byName,
            List<Hint> hints,
            Span span) {
        boolean meansSameAs(Written other) {
            return operator == other.operator
                    && distinct == other.distinct
                    && matching().equals(other.matching());
        }

        /** The mode and the listed columns, in a form that can be compared. */
        private List<Object> matching() {
            return byName == null
                    ? List.of()
                    : List.of(
                            byName.mode(),
                            byName.columns().stream()
                                    .map(column -> column.text().toLowerCase(Locale.ROOT))
                                    .toList());
        }
    }

    boolean atOperator() {
        return Parentheses.isSetOperator(tokens.peek())
                || Parentheses.startsOuterSetOperator(tokens.peek(), tokens.peek(1), tokens.peek(2));
    }

    Written operator() {
        Token first = tokens.peek();
        SetOperation.Mode prefix = prefix();
        if (!Parentheses.isSetOperator(tokens.peek())) {
            throw tokens.unexpected("UNION, INTERSECT or EXCEPT");
        }
        Token word = tokens.next();
        List<Hint> hints = grammar.options.hints();
        boolean distinct = quantifier(word);
        SetOperation.ByName byName = byName(prefix);
        return new Written(SetOperation.Operator.valueOf(word.key()), distinct, byName, hints, tokens.since(first));
    }

    private SetOperation.@Nullable Mode prefix() {
        if (tokens.accept("INNER")) {
            return SetOperation.Mode.INNER;
        }
        if (tokens.at("LEFT") || tokens.at("FULL")) {
            SetOperation.Mode mode = SetOperation.Mode.valueOf(tokens.next().key());
            tokens.accept("OUTER");
            return mode;
        }
        return tokens.accept("OUTER") ? SetOperation.Mode.FULL : null;
    }

    /** Whether the operator is DISTINCT rather than ALL. */
    private boolean quantifier(Token operator) {
        if (!tokens.at("ALL") && !tokens.at("DISTINCT")) {
            throw tokens.unexpected("ALL or DISTINCT")
                    .hint("Write " + operator.key() + " DISTINCT to drop duplicate rows, or " + operator.key()
                            + " ALL to keep them.");
        }
        return tokens.next().is("DISTINCT");
    }

    private SetOperation.@Nullable ByName byName(SetOperation.@Nullable Mode prefix) {
        if (tokens.accept("BY", "NAME")) {
            return new SetOperation.ByName(prefix == null ? SetOperation.Mode.STRICT : prefix, columnsAfter("ON"));
        }
        if (tokens.accept("CORRESPONDING")) {
            return new SetOperation.ByName(prefix == null ? SetOperation.Mode.INNER : prefix, columnsAfter("BY"));
        }
        if (prefix != null) {
            throw tokens.unexpected("BY NAME or CORRESPONDING")
                    .because(prefix + " says what becomes of the columns whose names do not match.");
        }
        if (tokens.accept("STRICT")) {
            tokens.expect("CORRESPONDING");
            return new SetOperation.ByName(SetOperation.Mode.STRICT, columnsAfter("BY"));
        }
        return null;
    }

    private List<Identifier> columnsAfter(String keyword) {
        return tokens.accept(keyword)
                ? tokens.parenthesizedList(() -> tokens.identifier("a column's name"))
                : List.of();
    }
}
