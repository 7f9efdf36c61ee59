package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Whole statements. */
final class StatementParser {
    /** The first words of the statements that GoogleSQL has and Pitwall lacks. */
    private static final Set<String> UNSUPPORTED = Set.of(
            "ABORT",
            "ALTER",
            "ANALYZE",
            "CALL",
            "CREATE",
            "DECLARE",
            "DROP",
            "EXECUTE",
            "EXPORT",
            "GRANT",
            "GRAPH",
            "IMPORT",
            "LOAD",
            "RENAME",
            "REVOKE",
            "RUN",
            "START",
            "TRUNCATE");

    /** The further words that say which statement it is, as in CREATE TEMP TABLE. */
    private static final Set<String> QUALIFIERS = Set.of(
            "AGGREGATE",
            "BATCH",
            "CONNECTION",
            "DATA",
            "DATABASE",
            "EXTERNAL",
            "FUNCTION",
            "INDEX",
            "OR",
            "REPLACE",
            "ROLE",
            "SCHEMA",
            "SEQUENCE",
            "TABLE",
            "TABLES",
            "TEMP",
            "TEMPORARY",
            "TRANSACTION",
            "UNIQUE",
            "VIEW");

    private static final int MOST_QUALIFIERS = 5;

    private final Grammar grammar;
    private final Tokens tokens;
    private final DmlParser dml;

    StatementParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.dml = new DmlParser(grammar);
    }

    Statement statement() {
        Token first = tokens.peek();
        Statement ddl = DdlParser.statement(grammar);
        if (ddl != null) {
            return ddl;
        }
        SessionCommandParser commands = new SessionCommandParser(grammar);
        if (commands.atCommand()) {
            return commands.command();
        }
        return switch (first.key()) {
            case "DESCRIBE", "DESC" -> describe();
            case "ASSERT" -> dml.assertion();
            case "DEFINE" -> defineTable();
            default -> {
                List<Hint> hints = grammar.options.hints();
                if (dml.atStatement()) {
                    yield dml.statement(hints, first);
                }
                yield tokens.accept("EXPLAIN") ? explain(hints, first) : query(hints, first);
            }
        };
    }

    private Statement explain(List<Hint> outerHints, Token first) {
        boolean analyze = tokens.accept("ANALYZE");
        Token start = tokens.peek();
        List<Hint> hints = new ArrayList<>(outerHints);
        hints.addAll(grammar.options.hints());
        if (dml.atStatement()) {
            return new Statement.ExplainChange(analyze, dml.statement(List.copyOf(hints), start), tokens.since(first));
        }
        return new Statement.Explain(analyze, query(List.copyOf(hints), start), tokens.since(first));
    }

    private Statement.QueryStatement query(List<Hint> hints, Token first) {
        if (UNSUPPORTED.contains(tokens.peek().key())) {
            throw unsupportedStatement();
        }
        if (!tokens.atQuery() && !tokens.at("(") && !tokens.at("TABLE")) {
            throw tokens.unexpected(
                    tokens.peek() == first && !tokens.peek(-1).is("EXPLAIN") ? "a statement" : "a query");
        }
        return new Statement.QueryStatement(hints, grammar.queries.query(), tokens.since(first));
    }

    private SqlException unsupportedStatement() {
        Token first = tokens.next();
        StringBuilder name = new StringBuilder(first.key());
        for (int i = 0; i < MOST_QUALIFIERS && QUALIFIERS.contains(tokens.peek().key()); i++) {
            name.append(' ').append(tokens.next().key());
        }
        return SqlException.unsupported(name.toString()).at(tokens.since(first));
    }

    private Statement describe() {
        Token first = tokens.next();
        if (tokens.at("TABLE")
                && (tokens.peek(1).isIdentifier() || tokens.peek(1).kind() == TokenKind.STRING)) {
            tokens.next();
        }
        Token start = tokens.peek();
        FromItem subject = tokens.atQuery() || tokens.at("(")
                ? new FromItem.Subquery(grammar.queries.query(), null, false, tokens.since(start))
                : grammar.from.item();
        if (subject instanceof FromItem.Unnest) {
            throw SyntaxErrors.at(subject.span(), "DESCRIBE takes a table, a path or a query");
        }
        return new Statement.Describe(subject, tokens.since(first));
    }

    private Statement defineTable() {
        Token first = tokens.expect("DEFINE");
        tokens.refuse("MACRO", "DEFINE MACRO");
        tokens.expect("TABLE");
        Name name = tokens.name("a table's name");
        List<Option> options =
                tokens.accept("(", ")") ? List.of() : tokens.parenthesizedList(() -> grammar.options.option("="));
        return new Statement.DefineTable(name, options, tokens.since(first));
    }
}
