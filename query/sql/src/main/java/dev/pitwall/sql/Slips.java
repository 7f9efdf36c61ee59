package dev.pitwall.sql;

import dev.pitwall.core.error.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hints for the usual causes of a syntax error, most of them habits from other dialects. */
final class Slips {
    static final String APOSTROPHE = "Write an apostrophe in a string as 'it\\'s' or \"it's\".";

    private static final String LIMIT = "Write LIMIT count [OFFSET skipped] at the end of the query.";
    private static final String VALUES =
            "For rows of constants, write FROM UNNEST([STRUCT(1 AS a, 'x' AS b), (2, 'y')]).";
    private static final List<String> CLAUSE_WORDS = List.of(
            "SELECT",
            "DISTINCT",
            "FROM",
            "WHERE",
            "GROUP",
            "HAVING",
            "ORDER",
            "LIMIT",
            "JOIN",
            "UNION",
            "BETWEEN",
            "DESCRIBE",
            "EXPLAIN",
            "DEFINE");

    private static final Set<String> AFTER_NAMES = Set.of(",", ")", ".", "=", "<", ">", "FROM", "AS");

    private Slips() {}

    /** Looks at the token that the parser could not take, and at its neighbours. */
    static Optional<String> explain(Tokens tokens, String expected) {
        Token token = tokens.peek();
        Token previous = tokens.peek(-1);
        return malformed(tokens)
                .or(() -> foreignSymbol(tokens))
                .or(() -> foreignWord(token))
                .or(() -> foreignWord(
                        token.is("NOT") ? tokens.peek(1) : previous)) // It may have been taken for an alias.
                .or(() -> foreignWord(previous.is(")") ? tokens.beforeOpening(-1) : token))
                .or(() -> punctuation(tokens))
                .or(() -> reservedWord(tokens, expected))
                .or(() -> misspelled(token))
                .or(() -> misspelled(previous));
    }

    private static Optional<String> malformed(Tokens tokens) {
        Token token = tokens.peek();
        if (token.kind() == TokenKind.WORD
                && tokens.peek(-1).kind() == TokenKind.STRING
                && tokens.peek(-1).touches(token)) {
            return Optional.of(APOSTROPHE);
        }
        return Optional.ofNullable(
                switch (token.kind()) {
                    case MALFORMED_NUMBER ->
                        "Put a space before an alias, and backticks around a name that starts with a digit.";
                    case UNCLOSED_QUOTE -> "Only triple quotes may span lines. " + APOSTROPHE;
                    case ILLEGAL_CHARACTER ->
                        illegalCharacter(tokens.text(token).codePointAt(0));
                    default -> null;
                });
    }

    private static @Nullable String illegalCharacter(int character) {
        if (Character.isLetter(character)) {
            return "Put backticks around a name that has letters outside A to Z.";
        }
        return switch (character) {
            case '‘', '’', '“', '”' -> "Use straight quotes, not curly ones.";
            case '$' -> "Write a parameter as @name or ?.";
            case '!' -> "Write NOT to negate a condition.";
            default -> null;
        };
    }

    private static Optional<String> foreignSymbol(Tokens tokens) {
        Token previous = tokens.peek(-1);
        return Optional.ofNullable(
                switch (tokens.peek().key()) {
                    case "::" -> "Write CAST(value AS type).";
                    case "%" -> "Write MOD(x, y) for a remainder.";
                    case "->" -> "Reach into JSON with value.field or JSON_VALUE(value, '$.field').";
                    case ":" -> previous.touches(tokens.peek()) ? null : "Write a parameter as @name or ?.";
                    case "=" -> previous.is("=") ? "Write = to compare." : null;
                    case "&" -> previous.is("&") ? "Write AND to join conditions." : null;
                    case "*" -> previous.is("*") ? "Write POW(x, y) for a power." : null;
                    default -> null;
                });
    }

    private static Optional<String> foreignWord(Token token) {
        return Optional.ofNullable(
                switch (token.key()) {
                    case "ILIKE" -> "Write LOWER(text) LIKE LOWER(pattern) to ignore case.";
                    case "RLIKE", "REGEXP", "SIMILAR" -> "Write REGEXP_CONTAINS(text, pattern).";
                    case "ESCAPE" -> "LIKE has no ESCAPE clause. A backslash escapes, as in r'100\\%'.";
                    case "TOP", "FETCH", "OFFSET" -> LIMIT;
                    case "MINUS" -> "Write EXCEPT DISTINCT.";
                    case "FILTER" -> "Write COUNTIF(condition), or SUM(IF(condition, x, NULL)) and the like.";
                    case "WITHIN" -> "Put ORDER BY inside the call, as in STRING_AGG(x, ',' ORDER BY x).";
                    case "VALUES" -> VALUES;
                    case "APPLY" -> "Write JOIN LATERAL (subquery).";
                    case "TRY_CAST" -> "Write SAFE_CAST(value AS type).";
                    case "DIV", "MOD" -> "Write DIV(x, y) or MOD(x, y).";
                    case "PRECISION" -> "Write FLOAT64 for DOUBLE PRECISION.";
                    default -> null;
                });
    }

    private static Optional<String> punctuation(Tokens tokens) {
        Token token = tokens.peek();
        Token previous = tokens.peek(-1);
        if (previous.is("AS") && token.kind() == TokenKind.STRING) {
            return Optional.of("Names are quoted with backticks, as in `total sales`. Other quotes make a string.");
        }
        if (previous.is(",") && (token.is(")") || token.is("]"))) {
            return Optional.of("Only a SELECT list may end in a comma.");
        }
        if (token.is("SELECT") && !previous.is(")")) {
            return Optional.of("Put a subquery in parentheses, and a semicolon between statements.");
        }
        return token.is(",") && tokens.peek(-2).is("LIMIT") ? Optional.of(LIMIT) : Optional.empty();
    }

    /** A reserved word that ends a list item or a clause, or is compared, was most likely meant as a name. */
    private static Optional<String> reservedWord(Tokens tokens, String expected) {
        Token token = tokens.peek();
        Token next = tokens.peek(1);
        boolean literal = token.is("TRUE") || token.is("FALSE") || token.is("NULL");
        boolean placedAsName = expected.endsWith("name")
                || (!literal && (next.kind() == TokenKind.END || AFTER_NAMES.contains(next.key())));
        return token.kind() == TokenKind.WORD && !token.isIdentifier() && placedAsName
                ? Optional.of(token.key() + " is a reserved word. As a name it needs backticks: `" + tokens.text(token)
                        + "`.")
                : Optional.empty();
    }

    private static Optional<String> misspelled(Token token) {
        return token.kind() == TokenKind.WORD && token.isIdentifier() && !CLAUSE_WORDS.contains(token.key())
                ? Spelling.didYouMean(token.key(), CLAUSE_WORDS)
                : Optional.empty();
    }
}
