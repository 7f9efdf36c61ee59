package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Type;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads SQL. A failure is a {@link SqlException} that already shows its place in the text. */
public final class Parser {
    private Parser() {}

    /** Any number of statements, with semicolons between them. */
    public static List<Statement> parseScript(String sql) {
        return parseEach(sql, grammar -> new StatementParser(grammar).statement());
    }

    /** Like {@link #parseScript}, but gives nothing for a script so deep that working on it needs a large stack. */
    public static Optional<List<Statement>> parseIfShallow(String sql) {
        try {
            return Optional.of(parseEach(sql, true, grammar -> new StatementParser(grammar).statement()));
        } catch (Depth.NotShallow _) {
            return Optional.empty();
        }
    }

    public static Statement parseStatement(String sql) {
        return only(parseScript(sql), "statement");
    }

    public static Expr parseExpression(String sql) {
        return only(parseEach(sql, grammar -> grammar.expressions.expression()), "expression");
    }

    /** A type such as {@code ARRAY<STRUCT<lap INT64>>}. */
    public static Type parseType(String text) {
        return only(parseEach(text, grammar -> TypeNames.resolve(grammar.types.type())), "type");
    }

    /** A list such as {@code name:STRING, born:DATE}. The colons may be left out, and names quoted with backticks. */
    public static List<Field> parseColumns(String text) {
        return only(parseEach(text, grammar -> grammar.tokens.list(grammar.types::column)), "list of columns");
    }

    /** Each parameter's name where it first appears, and the empty name for each {@code ?}. Nothing is parsed. */
    public static List<String> parameterNames(String sql) {
        List<String> names = new ArrayList<>();
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Lexer lexer = new Lexer(sql);
        boolean afterAtSign = false;
        for (Token token = lexer.next(); token.kind() != TokenKind.END; token = lexer.next()) {
            if (token.is("?")) {
                names.add("");
            } else if (afterAtSign && token.isWordOrQuotedName()) {
                String name = QuotedText.name(sql, token);
                if (seen.add(name)) {
                    names.add(name);
                }
            }
            afterAtSign = token.is("@");
        }
        return names;
    }

    private static <T> List<T> parseEach(String sql, Function<Grammar, T> rule) {
        return parseEach(sql, false, rule);
    }

    private static <T> List<T> parseEach(String sql, boolean shallowOnly, Function<Grammar, T> rule) {
        try {
            Lexer lexer = new Lexer(sql);
            ParameterParser parameters = new ParameterParser();
            List<T> parsed = new ArrayList<>();
            for (Tokens tokens = Tokens.nextStatement(sql, lexer);
                    tokens != null;
                    tokens = Tokens.nextStatement(sql, lexer)) {
                parsed.add(rule.apply(new Grammar(tokens, parameters, new Depth(shallowOnly))));
                tokens.expectEnd();
            }
            return List.copyOf(parsed);
        } catch (SqlException failure) {
            throw failure.in(sql);
        }
    }

    private static <T> T only(List<T> parsed, String what) {
        if (parsed.size() != 1) {
            throw SqlException.invalid(
                    "Expected one " + what + " but got " + (parsed.isEmpty() ? "none" : parsed.size()));
        }
        return parsed.getFirst();
    }
}
