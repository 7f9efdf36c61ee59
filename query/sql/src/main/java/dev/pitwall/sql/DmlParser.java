package dev.pitwall.sql;

import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import java.util.List;

/** INSERT, UPDATE and DELETE. */
final class DmlParser {
    private final Grammar grammar;
    private final Tokens tokens;

    DmlParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
    }

    boolean atStatement() {
        return tokens.at("INSERT") || tokens.at("UPDATE") || tokens.at("DELETE");
    }

    Dml statement(List<Hint> hints, Token first) {
        Token verb = tokens.next();
        grammar.depth.enter(Limits.QUERY_LEVELS, verb);
        if (verb.is("INSERT")) {
            tokens.refuse("OR", "INSERT OR " + tokens.peek(1).key());
            tokens.refuse("IGNORE", "INSERT IGNORE");
            tokens.refuseIf(
                    (tokens.at("UPDATE") || tokens.at("REPLACE"))
                            && (tokens.peek(1).is("INTO")
                                    || (tokens.peek(1).isIdentifier()
                                            && !tokens.peek(1).is("VALUES"))),
                    "INSERT " + tokens.peek().key());
            tokens.accept("INTO");
        } else if (verb.is("DELETE")) {
            tokens.accept("FROM");
        }
        tokens.refuseIf(tokens.at(TokenKind.STRING), "Changing a file with " + verb.key());
        Name table = tokens.name("a table's name");
        tokens.refuse("@", "A hint on the table of " + verb.key());
        Identifier alias = verb.is("INSERT") && !tokens.at("AS") ? null : tokens.alias();
        Dml.Action action = switch (verb.key()) {
            case "INSERT" -> insert();
            case "UPDATE" -> update();
            default -> new Dml.Delete(where("DELETE"));
        };
        tokens.refuseIf(tokens.at("ON", "CONFLICT"), "ON CONFLICT");
        Expr asserted = tokens.accept("ASSERT_ROWS_MODIFIED") ? grammar.expressions.expression() : null;
        if (tokens.at("RETURNING")) {
            throw tokens.unexpected("end of statement").hint("Write THEN RETURN.");
        }
        Dml.Returning returning = tokens.accept("THEN") ? returning() : null;
        grammar.depth.leaveSubqueries(0, verb);
        return new Dml(
                hints, table, alias == null ? table.last() : alias, action, asserted, returning, tokens.since(first));
    }

    private Dml.Action insert() {
        List<Identifier> columns = tokens.at("(") && !tokens.atParenthesizedQuery()
                ? tokens.parenthesizedList(() -> tokens.identifier("a column's name"))
                : List.of();
        if (tokens.accept("VALUES")) {
            return new Dml.InsertValues(columns, tokens.list(this::row));
        }
        if (!tokens.atQuery() && !tokens.at("(")) {
            throw tokens.unexpected("VALUES or a query");
        }
        return new Dml.InsertQuery(columns, grammar.queries.query());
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

    private Dml.Update update() {
        tokens.expect("SET");
        List<Dml.SetItem> items = tokens.list(this::setItem);
        FromItem from = tokens.at("FROM") ? grammar.from.clause() : null;
        return new Dml.Update(items, from, where("UPDATE"));
    }

    private Dml.SetItem setItem() {
        tokens.refuseIf(tokens.at("(", "INSERT") || tokens.at("(", "UPDATE") || tokens.at("(", "DELETE"), "Nested DML");
        Expr target = grammar.expressions.path();
        tokens.expect("=");
        return new Dml.SetItem(target, value());
    }

    private Expr where(String verb) {
        if (!tokens.accept("WHERE")) {
            throw tokens.unexpected("WHERE").hint("To " + verb + " every row, write WHERE TRUE.");
        }
        return grammar.expressions.expression();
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
