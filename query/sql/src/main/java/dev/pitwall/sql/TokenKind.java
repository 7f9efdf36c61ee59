package dev.pitwall.sql;

/** What a token is. Keywords are words: the parser tells them by their text. */
enum TokenKind {
    WORD,
    QUOTED_NAME,
    STRING,
    BYTES,
    INTEGER,
    FLOAT,
    SYMBOL,
    ILLEGAL_CHARACTER,
    /** A number that runs straight into a word, as in {@code 1st}. */
    MALFORMED_NUMBER,
    /** Quotes that their line does not close. */
    UNCLOSED_QUOTE,
    /** Triple quotes that the text does not close. */
    UNCLOSED_TRIPLE_QUOTE,
    UNCLOSED_COMMENT,
    END
}
