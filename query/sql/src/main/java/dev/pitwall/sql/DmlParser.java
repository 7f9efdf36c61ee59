package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** INSERT, UPDATE, DELETE and MERGE, and ASSERT, which scripts of them use. */
final class DmlParser {
    private final Grammar grammar;
    private final Tokens tokens;

    DmlParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
    }

    boolean atStatement() {
        return tokens.at("INSERT") || tokens.at("UPDATE") || tokens.at("DELETE") || tokens.at("MERGE");
    }

    Dml statement(List<Hint> hints, Token first) {
        Token verb = tokens.next();
        grammar.depth.enter(Limits.QUERY_LEVELS, verb);
        Dml.Conflict mode = verb.is("INSERT") ? insertMode() : null;
        preposition(verb);
        tokens.refuseIf(tokens.at(TokenKind.STRING), "Changing a file with " + verb.key());
        Name table = tokens.name("a table's name");
        List<Hint> tableHints = grammar.options.hints();
        Identifier alias = verb.is("INSERT") && !tokens.at("AS") ? null : tokens.alias();
        Dml.Action action = action(verb, mode);
        Expr asserted = tokens.accept("ASSERT_ROWS_MODIFIED") ? grammar.expressions.expression() : null;
        if (tokens.at("RETURNING")) {
            throw tokens.unexpected("end of statement").hint("Write THEN RETURN.");
        }
        Dml.Returning returning = tokens.accept("THEN") ? returning() : null;
        grammar.depth.leaveSubqueries(0, verb);
        return new Dml(
                hints,
                table,
                tableHints,
                alias == null ? table.last() : alias,
                action,
                asserted,
                returning,
                tokens.since(first));
    }

    Statement.Assert assertion() {
        Token first = tokens.expect("ASSERT");
        grammar.depth.enter(Limits.QUERY_LEVELS, first);
        Token start = tokens.peek();
        Expr condition = grammar.expressions.expression();
        grammar.depth.leaveSubqueries(0, first);
        Span written = tokens.since(start);
        String description = tokens.script().substring(written.start(), written.end());
        if (tokens.accept("AS")) {
            if (!tokens.at(TokenKind.STRING)) {
                throw tokens.unexpected("a description in quotes");
            }
            description = grammar.literals.string().value();
        }
        return new Statement.Assert(condition, description, tokens.since(first));
    }

    private void preposition(Token verb) {
        if (!verb.is("UPDATE")) {
            tokens.accept(verb.is("DELETE") ? "FROM" : "INTO");
        }
    }

    private Dml.Action action(Token verb, Dml.@Nullable Conflict mode) {
        return switch (verb.key()) {
            case "INSERT" -> new Dml.Insert(columns(), input(), conflict(mode));
            case "UPDATE" ->
                new Dml.Update(setItems(), tokens.at("FROM") ? grammar.from.clause() : null, where("UPDATE"));
            case "DELETE" -> new Dml.Delete(where("DELETE"));
            default -> merge();
        };
    }

    /** {@code [OR] IGNORE} or {@code [OR] UPDATE}. Without OR, UPDATE and REPLACE may also be a table's name. */
    private Dml.@Nullable Conflict insertMode() {
        Token first = tokens.peek();
        Token next = tokens.peek(1);
        boolean beforeTable = next.is("INTO") || (next.isIdentifier() && !next.is("VALUES"));
        if (!tokens.accept("OR")
                && !tokens.at("IGNORE")
                && !(beforeTable && (tokens.at("UPDATE") || tokens.at("REPLACE")))) {
            return null;
        }
        tokens.refuse("REPLACE", "INSERT OR REPLACE");
        if (tokens.accept("IGNORE")) {
            return new Dml.OrIgnore(tokens.since(first));
        }
        if (!tokens.accept("UPDATE")) {
            throw tokens.unexpected("IGNORE or UPDATE");
        }
        return new Dml.OrUpdate(tokens.since(first));
    }

    private List<Identifier> columns() {
        return tokens.at("(") && !tokens.atParenthesizedQuery()
                ? tokens.parenthesizedList(() -> tokens.identifier("a column's name"))
                : List.of();
    }

    private Dml.Input input() {
        if (tokens.accept("VALUES")) {
            return new Dml.Values(tokens.list(this::row));
        }
        if (!tokens.atQuery() && !tokens.at("(")) {
            throw tokens.unexpected("VALUES or a query");
        }
        return new Dml.QueryRows(grammar.queries.query());
    }

    private Dml.Row row() {
        Token first = tokens.peek();
        Depth.Mark mark = grammar.depth.enter(0, first);
        int outerSubqueries = grammar.depth.enterSubqueries();
        List<Dml.Value> values = tokens.parenthesizedList(this::value);
        grammar.depth.leaveSubqueries(outerSubqueries, first);
        grammar.depth.leave(mark);
        return new Dml.Row(values, tokens.since(first));
    }

    private Dml.Value value() {
        Token first = tokens.peek();
        return new Dml.Value(tokens.accept("DEFAULT") ? null : grammar.expressions.expression(), tokens.since(first));
    }

    private Dml.@Nullable Conflict conflict(Dml.@Nullable Conflict mode) {
        Token first = tokens.peek();
        if (!tokens.accept("ON", "CONFLICT")) {
            return mode;
        }
        if (mode != null) {
            throw SyntaxErrors.at(
                    tokens.since(first), "ON CONFLICT cannot follow INSERT OR IGNORE or INSERT OR UPDATE");
        }
        List<Identifier> columns = columns();
        Name index = null;
        if (columns.isEmpty() && tokens.accept("ON")) {
            tokens.expect("UNIQUE");
            tokens.expect("CONSTRAINT");
            index = tokens.name("a unique index's name");
        }
        Span span = tokens.since(first);
        tokens.expect("DO");
        if (tokens.accept("NOTHING")) {
            return new Dml.OnConflict(columns, index, List.of(), null, span);
        }
        if (!tokens.accept("UPDATE")) {
            throw tokens.unexpected("NOTHING or UPDATE");
        }
        if (columns.isEmpty() && index == null) {
            throw SyntaxErrors.at(span, "ON CONFLICT DO UPDATE must say which key conflicts")
                    .hint(
                            "List the key's columns, as in ON CONFLICT (id), or write ON UNIQUE CONSTRAINT and an index.");
        }
        return new Dml.OnConflict(
                columns, index, setItems(), tokens.accept("WHERE") ? grammar.expressions.expression() : null, span);
    }

    private List<Dml.SetItem> setItems() {
        tokens.expect("SET");
        return tokens.list(this::setItem);
    }

    private Dml.SetItem setItem() {
        if (tokens.at("(", "INSERT") || tokens.at("(", "UPDATE") || tokens.at("(", "DELETE")) {
            return nested();
        }
        Expr target = grammar.expressions.path();
        tokens.expect("=");
        return new Dml.Assign(target, value());
    }

    private Dml.Nested nested() {
        Token first = tokens.expect("(");
        Token verb = tokens.next();
        grammar.depth.countSubquery();
        Depth.Mark mark = grammar.depth.enter(Limits.QUERY_LEVELS, verb);
        int outerSubqueries = grammar.depth.enterSubqueries();
        preposition(verb);
        Name array = tokens.name("an array");
        Identifier alias = verb.is("INSERT") ? null : tokens.alias();
        Identifier offset = null;
        if (!verb.is("INSERT") && tokens.accept("WITH", "OFFSET")) {
            offset = Objects.requireNonNullElse(tokens.alias(), new Identifier("offset", array.span()));
        }
        Dml.Action action = action(verb, null);
        tokens.refuse("ASSERT_ROWS_MODIFIED", "ASSERT_ROWS_MODIFIED in nested DML");
        tokens.expect(")");
        grammar.depth.leaveSubqueries(outerSubqueries, verb);
        grammar.depth.leave(mark);
        return new Dml.Nested(array, alias == null ? array.last() : alias, offset, action, tokens.since(first));
    }

    private Expr where(String verb) {
        if (!tokens.accept("WHERE")) {
            throw tokens.unexpected("WHERE").hint("To " + verb + " every row, write WHERE TRUE.");
        }
        return grammar.expressions.expression();
    }

    private Dml.Merge merge() {
        tokens.expect("USING");
        FromItem source = grammar.from.item();
        tokens.expect("ON");
        Expr on = grammar.expressions.expression();
        List<Dml.When> clauses = new ArrayList<>();
        do {
            clauses.add(when());
        } while (tokens.at("WHEN"));
        return new Dml.Merge(source, on, List.copyOf(clauses));
    }

    private Dml.When when() {
        tokens.expect("WHEN");
        Dml.Match match = match();
        Expr condition = tokens.accept("AND") ? grammar.expressions.expression() : null;
        tokens.expect("THEN");
        return new Dml.When(match, condition, match == Dml.Match.SOURCE_ONLY ? thenInsert() : thenUpdateOrDelete());
    }

    private Dml.Match match() {
        boolean matched = !tokens.accept("NOT");
        tokens.expect("MATCHED");
        if (matched) {
            return Dml.Match.BOTH;
        }
        if (!tokens.accept("BY") || tokens.accept("TARGET")) {
            return Dml.Match.SOURCE_ONLY;
        }
        if (!tokens.accept("SOURCE")) {
            throw tokens.unexpected("SOURCE or TARGET");
        }
        return Dml.Match.TARGET_ONLY;
    }

    private Dml.Then thenInsert() {
        Token first = tokens.expect("INSERT");
        List<Identifier> columns = columns();
        if (tokens.accept("ROW")) {
            return new Dml.ThenInsert(columns, null, tokens.since(first));
        }
        if (!tokens.accept("VALUES")) {
            throw tokens.unexpected("VALUES or ROW");
        }
        // Unlike the rows of an INSERT, this one adds its subqueries to those of the statement.
        Token start = tokens.peek();
        Dml.Row row = new Dml.Row(tokens.parenthesizedList(this::value), tokens.since(start));
        return new Dml.ThenInsert(columns, row, tokens.since(first));
    }

    private Dml.Then thenUpdateOrDelete() {
        if (tokens.accept("DELETE")) {
            return new Dml.ThenDelete();
        }
        if (!tokens.accept("UPDATE")) {
            throw tokens.unexpected("UPDATE or DELETE");
        }
        return new Dml.ThenUpdate(setItems());
    }

    private Dml.Returning returning() {
        tokens.expect("RETURN");
        String actionColumn = null;
        if (tokens.accept("WITH", "ACTION")) {
            actionColumn = tokens.accept("AS") ? tokens.identifier("a name").text() : "ACTION";
        }
        Token first = tokens.peek();
        tokens.rereadAs("SELECT");
        Select list = grammar.selects.select();
        if (list.items().getFirst().span().start() != first.start()
                || list.items().getLast().span().end() != list.span().end()) {
            throw SyntaxErrors.at(tokens.since(first), "THEN RETURN takes a list of expressions and nothing else");
        }
        return new Dml.Returning(list.items(), actionColumn);
    }
}
