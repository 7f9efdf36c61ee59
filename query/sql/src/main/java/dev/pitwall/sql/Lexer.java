package dev.pitwall.sql;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Cuts text into tokens. What is malformed becomes a token too, and an error only if the parser gets that far. */
final class Lexer {
    /** There is no {@code >>}: it may close two types, so the parser makes a shift of two that touch. */
    private static final List<String> PAIRS = List.of("<=", ">=", "<>", "!=", "<<", "||", "|>", "=>", "->", "::", "@@");

    private static final String SINGLES = "()[]{},.;:+-*/%=<>&|^~@?";
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final String sql;
    private int position;

    Lexer(String sql) {
        this.sql = sql;
    }

    Token next() {
        skipBlanksAndComments();
        int start = position;
        if (start == sql.length()) {
            return token(TokenKind.END, start);
        }
        char first = sql.charAt(start);
        if (isLetter(first)) {
            return wordOrPrefixedLiteral();
        }
        if (isDigit(first) || (first == '.' && isDigit(charAt(start + 1)))) {
            return number();
        }
        if (first == '`' || isQuote(first)) {
            return quoted(first == '`' ? TokenKind.QUOTED_NAME : TokenKind.STRING, start);
        }
        if (sql.startsWith("/*", start)) {
            position = sql.length();
            return token(TokenKind.UNCLOSED_COMMENT, start);
        }
        return symbol();
    }

    /** Stops before a comment that never ends. */
    private void skipBlanksAndComments() {
        while (position < sql.length()) {
            char c = sql.charAt(position);
            if (isBlank(c)) {
                position++;
            } else if (c == '#' || (c == '-' && charAt(position + 1) == '-')) {
                while (position < sql.length() && !isLineBreak(sql.charAt(position))) {
                    position++;
                }
            } else {
                int close = c == '/' && charAt(position + 1) == '*' ? sql.indexOf("*/", position + 2) : -1;
                if (close < 0) {
                    return;
                }
                position = close + 2;
            }
        }
    }

    private Token wordOrPrefixedLiteral() {
        int start = position;
        skipWord();
        String word = sql.substring(start, position).toUpperCase(Locale.ROOT);
        return switch (isQuote(charAt(position)) ? word : "") {
            case "R" -> quoted(TokenKind.STRING, start);
            case "B", "RB", "BR" -> quoted(TokenKind.BYTES, start);
            default -> new Token(TokenKind.WORD, word, start, position);
        };
    }

    private Token number() {
        int start = position;
        TokenKind kind = TokenKind.INTEGER;
        if (sql.regionMatches(true, start, "0x", 0, 2) && HexFormat.isHexDigit(charAt(start + 2))) {
            position += 2;
            while (HexFormat.isHexDigit(charAt(position))) {
                position++;
            }
        } else {
            skipDigits();
            if (charAt(position) == '.') {
                kind = TokenKind.FLOAT;
                position++;
                skipDigits();
            }
            int exponent = position + (charAt(position + 1) == '+' || charAt(position + 1) == '-' ? 2 : 1);
            if ((charAt(position) == 'e' || charAt(position) == 'E') && isDigit(charAt(exponent))) {
                kind = TokenKind.FLOAT;
                position = exponent;
                skipDigits();
            }
        }
        if (isLetter(charAt(position))) {
            skipWord();
            kind = TokenKind.MALFORMED_NUMBER;
        }
        return token(kind, start);
    }

    /** A backslash hides the next character from this search, in a raw literal too. */
    private Token quoted(TokenKind kind, int start) {
        String quotes = openingQuotes(sql, position);
        boolean triple = quotes.length() == 3;
        position += quotes.length();
        boolean escaped = false;
        for (; position < sql.length() && (triple || !isLineBreak(sql.charAt(position))); position++) {
            if (!escaped && sql.startsWith(quotes, position)) {
                position += quotes.length();
                return token(kind, start);
            }
            escaped = !escaped && sql.charAt(position) == '\\';
        }
        return token(triple ? TokenKind.UNCLOSED_TRIPLE_QUOTE : TokenKind.UNCLOSED_QUOTE, start);
    }

    /** The one or three quotes at {@code index}. */
    static String openingQuotes(String sql, int index) {
        String quote = sql.substring(index, index + 1);
        return isQuote(sql.charAt(index)) && sql.startsWith(quote.repeat(3), index) ? quote.repeat(3) : quote;
    }

    private Token symbol() {
        int start = position;
        for (String pair : PAIRS) {
            if (sql.startsWith(pair, start)) {
                position += 2;
                return new Token(TokenKind.SYMBOL, pair, start, position);
            }
        }
        int character = sql.codePointAt(start);
        position += Character.charCount(character);
        return SINGLES.indexOf(character) < 0
                ? token(TokenKind.ILLEGAL_CHARACTER, start)
                : new Token(TokenKind.SYMBOL, Character.toString(character), start, position);
    }

    private void skipWord() {
        while (isLetter(charAt(position)) || isDigit(charAt(position))) {
            position++;
        }
    }

    private void skipDigits() {
        while (isDigit(charAt(position))) {
            position++;
        }
    }

    private Token token(TokenKind kind, int start) {
        return new Token(kind, "", start, position);
    }

    private char charAt(int index) {
        return index < sql.length() ? sql.charAt(index) : '\0';
    }

    static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isQuote(char c) {
        return c == '\'' || c == '"';
    }

    /** Backspace to carriage return, the spaces that come with text pasted from a page, and an editor's mark. */
    private static boolean isBlank(char c) {
        return (c >= '\b' && c <= '\r') || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }
}
