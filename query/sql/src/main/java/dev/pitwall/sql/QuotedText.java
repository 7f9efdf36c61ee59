package dev.pitwall.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Decodes what stands between the quotes of a string, a bytes literal or a name. */
final class QuotedText {
    private static final String ESCAPE_LETTERS = "abfnrtv\\?\"'`";
    private static final String ESCAPE_MEANINGS = "\007\b\f\n\r\t\013\\?\"'`";

    private final String sql;
    private final boolean bytes;
    private final int end;
    private final ByteArrayOutputStream decoded = new ByteArrayOutputStream();
    private int position;

    private QuotedText(String sql, boolean bytes, int start, int end) {
        this.sql = sql;
        this.bytes = bytes;
        this.position = start;
        this.end = end;
    }

    /** The name that a word or a quoted name spells. */
    static String name(String sql, Token token) {
        return token.kind() == TokenKind.WORD
                ? sql.substring(token.start(), token.end())
                : new String(decode(sql, token), UTF_8);
    }

    /** The token's value: in UTF-8, unless it is a bytes literal. */
    static byte[] decode(String sql, Token token) {
        int opening = token.start();
        boolean raw = false;
        for (; Lexer.isLetter(sql.charAt(opening)); opening++) {
            raw |= Character.toUpperCase(sql.charAt(opening)) == 'R';
        }
        int quotes = Lexer.openingQuotes(sql, opening).length();
        return new QuotedText(sql, token.kind() == TokenKind.BYTES, opening + quotes, token.end() - quotes).decode(raw);
    }

    private byte[] decode(boolean raw) {
        while (position < end) {
            int start = position;
            int character = sql.codePointAt(start);
            position += Character.charCount(character);
            if (character == '\\' && !raw) {
                escape(start);
            } else if (character == '\r') { // A script means the same with any system's line ends.
                position += sql.charAt(position) == '\n' ? 1 : 0;
                decoded.write('\n');
            } else {
                writeCharacter(character, start);
            }
        }
        return decoded.toByteArray();
    }

    private void escape(int start) {
        char letter = sql.charAt(position++);
        switch (letter) {
            case '0', '1', '2', '3' -> {
                position--;
                writeByteOrCharacter(digits(3, 8, start), start);
            }
            case 'x', 'X' -> writeByteOrCharacter(digits(2, 16, start), start);
            case 'u', 'U' -> {
                if (bytes) {
                    throw illegalEscape(start).because("A bytes literal cannot hold a Unicode escape.");
                }
                writeCharacter(digits(letter == 'u' ? 4 : 8, 16, start), start);
            }
            default -> {
                int known = ESCAPE_LETTERS.indexOf(letter);
                if (known < 0) {
                    throw illegalEscape(start);
                }
                decoded.write(ESCAPE_MEANINGS.charAt(known));
            }
        }
    }

    private int digits(int count, int radix, int start) {
        int value = 0;
        for (int i = 0; i < count; i++, position++) {
            char c = sql.charAt(position); // At worst the closing quote.
            if (!HexFormat.isHexDigit(c) || HexFormat.fromHexDigit(c) >= radix) {
                throw illegalEscape(start)
                        .because("It takes exactly " + count + (radix == 8 ? " octal" : " hexadecimal") + " digits.");
            }
            value = value * radix + HexFormat.fromHexDigit(c);
        }
        return value;
    }

    private void writeByteOrCharacter(int value, int start) {
        if (bytes) {
            decoded.write(value);
        } else {
            writeCharacter(value, start);
        }
    }

    private void writeCharacter(int character, int start) {
        if (character >= 0 && character < 0x80) {
            decoded.write(character);
        } else if (Character.isValidCodePoint(character) && Character.getType(character) != Character.SURROGATE) {
            decoded.writeBytes(Character.toString(character).getBytes(UTF_8));
        } else {
            throw SyntaxErrors.at(new Span(start, position), "U+%04X is not a Unicode character".formatted(character));
        }
    }

    private SqlException illegalEscape(int start) {
        String escape = sql.substring(start, position).strip();
        return SyntaxErrors.at(new Span(start, position), "Illegal escape sequence: " + escape)
                .hint("To keep backslashes, as in a pattern or a Windows path, double them or write r'...'.");
    }
}
