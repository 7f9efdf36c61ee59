package dev.pitwall.sql;

import dev.pitwall.core.error.Span;

/**
 * A stretch of SQL that means one thing.
 *
 * @param key a word in upper case, or a symbol; empty for all else, so that no string or quoted name is taken for one
 */
record Token(TokenKind kind, String key, int start, int end) {
    boolean is(String wordOrSymbol) {
        return key.equals(wordOrSymbol);
    }

    boolean isIdentifier() {
        return kind == TokenKind.QUOTED_NAME || (kind == TokenKind.WORD && !Keywords.isReserved(key));
    }

    boolean isWordOrQuotedName() {
        return kind == TokenKind.WORD || kind == TokenKind.QUOTED_NAME;
    }

    boolean touches(Token next) {
        return end == next.start;
    }

    Span span() {
        return new Span(start, end);
    }
}
