package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;

/** Puts a syntax error into words. */
final class SyntaxErrors {
    private static final int LONGEST_QUOTED_TOKEN = 40;

    private SyntaxErrors() {}

    static SqlException at(Span span, String problem) {
        return SqlException.invalid("Syntax error: " + problem).at(span);
    }

    /** The error for the next token, where {@code expected} should have stood. */
    static SqlException unexpected(Tokens tokens, String expected) {
        Token token = tokens.peek();
        String text = shorten(tokens.text(token));
        String got = "Expected " + expected + " but got ";
        String problem = switch (token.kind()) {
            case WORD -> got + (token.isIdentifier() ? "identifier " + text : "keyword " + token.key());
            case QUOTED_NAME -> got + "identifier " + text;
            case STRING -> got + "string " + text;
            case BYTES -> got + "bytes " + text;
            case INTEGER, FLOAT -> got + "number " + text;
            case SYMBOL -> got + quote(text);
            case END -> got + "end of statement";
            case ILLEGAL_CHARACTER -> "Illegal character " + describeCharacter(text.codePointAt(0));
            case MALFORMED_NUMBER -> text + " is neither a number nor a name";
            case UNCLOSED_QUOTE -> text.startsWith("`") ? "Unclosed quoted name" : "Unclosed string literal";
            case UNCLOSED_TRIPLE_QUOTE -> "Unclosed triple-quoted string literal";
            case UNCLOSED_COMMENT -> "Unclosed comment";
        };
        return at(token.span(), problem).hint(Slips.explain(tokens, expected));
    }

    static String quote(String wordOrSymbol) {
        return Lexer.isLetter(wordOrSymbol.charAt(0)) ? wordOrSymbol : "\"" + wordOrSymbol + "\"";
    }

    static String shorten(String text) {
        String line = text.lines().findFirst().orElse("");
        if (line.codePointCount(0, line.length()) > LONGEST_QUOTED_TOKEN) {
            line = line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTED_TOKEN));
        }
        return line.length() < text.length() ? line + "..." : line;
    }

    private static String describeCharacter(int character) {
        String number = "U+%04X".formatted(character);
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> number;
            default -> "\"" + Character.toString(character) + "\" (" + number + ")";
        };
    }
}
