package dev.pitwall.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.sql.tree.Expr;
import java.io.ByteArrayOutputStream;

/** Numbers, strings and bytes. */
final class LiteralParser {
    private final Tokens tokens;

    LiteralParser(Tokens tokens) {
        this.tokens = tokens;
    }

    boolean atNegativeNumber() {
        TokenKind after = tokens.peek(1).kind();
        return tokens.at("-") && (after == TokenKind.INTEGER || after == TokenKind.FLOAT);
    }

    /** A number, with its minus sign if it has one. */
    Expr number() {
        Token first = tokens.peek();
        String sign = tokens.accept("-") ? "-" : "";
        Token number = tokens.next();
        String digits = tokens.text(number);
        Span span = tokens.since(first);
        if (number.kind() == TokenKind.FLOAT) {
            double value = Double.parseDouble(sign + digits);
            if (Double.isInfinite(value)) {
                throw outOfRange("FLOAT64", sign + digits, span);
            }
            return new Expr.FloatLiteral(value, sign + digits, span);
        }
        boolean hexadecimal = digits.regionMatches(true, 0, "0x", 0, 2);
        try {
            long value = hexadecimal ? Long.parseLong(sign + digits.substring(2), 16) : Long.parseLong(sign + digits);
            return new Expr.IntLiteral(value, span);
        } catch (NumberFormatException _) {
            throw outOfRange("INT64", sign + digits, span).hint("Write a larger whole number as NUMERIC '...'.");
        }
    }

    Expr.IntLiteral integer() {
        if (tokens.peek(tokens.at("-") ? 1 : 0).kind() != TokenKind.INTEGER) {
            throw tokens.unexpected("an integer");
        }
        return (Expr.IntLiteral) number();
    }

    Expr.StringLiteral string() {
        Token first = tokens.peek();
        return new Expr.StringLiteral(new String(concatenation(), UTF_8), tokens.since(first));
    }

    Expr.BytesLiteral bytes() {
        Token first = tokens.peek();
        return new Expr.BytesLiteral(Bytes.of(concatenation()), tokens.since(first));
    }

    /** Literals of one type, with blanks or comments between them, are one literal. */
    private byte[] concatenation() {
        Token first = tokens.next();
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        value.writeBytes(tokens.decode(first));
        while (tokens.at(TokenKind.STRING) || tokens.at(TokenKind.BYTES)) {
            if (!tokens.at(first.kind())) {
                throw tokens.error("A string literal and a bytes literal cannot be concatenated");
            }
            if (tokens.peek(-1).touches(tokens.peek())) {
                throw tokens.error("Concatenated literals must be separated by whitespace or a comment")
                        .hint(Slips.APOSTROPHE);
            }
            value.writeBytes(tokens.decode(tokens.next()));
        }
        return value.toByteArray();
    }

    private static SqlException outOfRange(String type, String text, Span span) {
        return SqlException.invalid("The literal " + SyntaxErrors.shorten(text) + " is out of range for " + type)
                .at(span);
    }
}
