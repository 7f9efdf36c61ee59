package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One statement's tokens, and the parser's place among them. */
final class Tokens {
    private final String sql;
    /** Ends in an END token, which stands for the semicolon if there is one. */
    private final List<Token> tokens;

    private final Parentheses parentheses;
    private int position;

    private Tokens(String sql, List<Token> tokens) {
        this.sql = sql;
        this.tokens = tokens;
        this.parentheses = new Parentheses(tokens);
    }

    /** Takes the next statement from the lexer, or gives null when only semicolons are left. */
    static @Nullable Tokens nextStatement(String sql, Lexer lexer) {
        Token token = lexer.next();
        while (token.is(";")) {
            token = lexer.next();
        }
        if (token.kind() == TokenKind.END) {
            return null;
        }
        List<Token> tokens = new ArrayList<>();
        int length = 0;
        int end = token.start();
        for (; token.kind() != TokenKind.END && !token.is(";"); token = lexer.next()) {
            length += sql.codePointCount(end, token.end());
            if (length > Limits.MAX_STATEMENT_LENGTH) {
                throw SqlException.invalid("The statement is longer than the limit of " + Limits.MAX_STATEMENT_LENGTH
                                + " characters")
                        .at(token.span())
                        .hint("Pass long values and lists as parameters, or read them from a file.");
            }
            end = token.end();
            tokens.add(token);
        }
        tokens.add(new Token(TokenKind.END, "", end, end));
        return new Tokens(sql, tokens);
    }

    Token peek() {
        return tokens.get(position);
    }

    /** The token so far ahead, or behind if negative. Beyond either end it is the END token. */
    Token peek(int distance) {
        int index = position + distance;
        return index >= 0 && index < tokens.size() ? tokens.get(index) : tokens.getLast();
    }

    /** The token before the parenthesis that the one at {@code distance} closes. */
    Token beforeOpening(int distance) {
        return peek(parentheses.opening(position + distance) - 1 - position);
    }

    Token next() {
        Token token = peek();
        position = Math.min(position + 1, tokens.size() - 1);
        return token;
    }

    boolean at(String key) {
        return peek().is(key);
    }

    boolean at(String first, String second) {
        return at(first) && peek(1).is(second);
    }

    boolean at(TokenKind kind) {
        return peek().kind() == kind;
    }

    /** Whether the next token is a parenthesis that holds a query and nothing more. */
    boolean atParenthesizedQuery() {
        return parentheses.holdsQuery(position);
    }

    boolean atQuery() {
        return Parentheses.startsQuery(peek(), peek(1));
    }

    boolean accept(String key) {
        boolean found = at(key);
        position += found ? 1 : 0;
        return found;
    }

    boolean accept(String first, String second) {
        boolean found = at(first, second);
        position += found ? 2 : 0;
        return found;
    }

    Token expect(String key) {
        if (!at(key)) {
            throw unexpected(SyntaxErrors.quote(key));
        }
        return next();
    }

    void expectAll(String... keys) {
        for (String key : keys) {
            expect(key);
        }
    }

    /** Takes the bracket that ends a list. */
    void endList(String closer) {
        if (!accept(closer)) {
            throw unexpected("\",\" or " + SyntaxErrors.quote(closer));
        }
    }

    void expectEnd() {
        if (!at(TokenKind.END)) {
            throw unexpected("end of statement");
        }
    }

    /** One or more items with commas between them. */
    <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (accept(","));
        return List.copyOf(items);
    }

    <T> List<T> parenthesizedList(Supplier<T> item) {
        expect("(");
        List<T> items = list(item);
        endList(")");
        return items;
    }

    Identifier identifier(String expected) {
        if (!peek().isIdentifier()) {
            throw unexpected(expected);
        }
        return anyWord(expected);
    }

    /** An identifier where a reserved word may be one too, as after a dot. */
    Identifier anyWord(String expected) {
        if (!peek().isWordOrQuotedName()) {
            throw unexpected(expected);
        }
        Token token = next();
        String name = QuotedText.name(sql, token);
        if (name.isEmpty()) {
            throw SyntaxErrors.at(token.span(), "A name cannot be empty");
        }
        return new Identifier(name, token.span());
    }

    /** A dotted name. It stops before {@code .*}. */
    Name name(String expected) {
        List<Identifier> parts = new ArrayList<>();
        parts.add(identifier(expected));
        while (at(".") && !peek(1).is("*")) {
            next();
            parts.add(anyWord("a name"));
        }
        return new Name(List.copyOf(parts));
    }

    /** {@code [[AS] alias]}. */
    @Nullable
    Identifier alias() {
        return accept("AS") || peek().isIdentifier() ? identifier("a name") : null;
    }

    /** Steps back over the last token, which now reads as {@code key}, so that one rule serves two keywords. */
    void rereadAs(String key) {
        Token last = tokens.get(--position);
        tokens.set(position, new Token(TokenKind.WORD, key, last.start(), last.end()));
    }

    /** The text that spans refer to. */
    String script() {
        return sql;
    }

    String text(Token token) {
        return sql.substring(token.start(), token.end());
    }

    byte[] decode(Token token) {
        return QuotedText.decode(sql, token);
    }

    /** From {@code first} to the last token taken. */
    Span since(Token first) {
        return new Span(first.start(), peek(-1).end());
    }

    /** The SQL from {@code first} to the last token taken, which is empty if {@code first} is still to come. */
    String textSince(Token first) {
        return sql.substring(first.start(), Math.max(first.start(), peek(-1).end()));
    }

    SqlException unexpected(String expected) {
        return SyntaxErrors.unexpected(this, expected);
    }

    SqlException error(String problem) {
        return SyntaxErrors.at(peek().span(), problem);
    }

    /** Refuses, by the name of its feature, syntax that starts with {@code key}. */
    void refuse(String key, String feature) {
        refuseIf(at(key), feature);
    }

    void refuseIf(boolean found, String feature) {
        if (found) {
            throw SqlException.unsupported(feature).at(peek().span());
        }
    }
}
