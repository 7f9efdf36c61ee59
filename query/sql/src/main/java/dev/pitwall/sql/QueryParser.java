package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Pipeline;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What surrounds a SELECT: WITH, set operations, ORDER BY, LIMIT and pipe operators. */
final class QueryParser {
    private static final Set<String> CLAUSES =
            Set.of("SELECT", "FROM", "WHERE", "GROUP", "HAVING", "QUALIFY", "ORDER", "LIMIT");

    private final Grammar grammar;
    private final Tokens tokens;

    QueryParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Query query() {
        Token first = tokens.peek();
        Depth.Mark mark = grammar.depth.enter(Limits.QUERY_LEVELS, first);
        int outerSubqueries = grammar.depth.enterSubqueries();
        List<Query.WithTable> with = tokens.accept("WITH") ? withTables() : List.of();
        Token start = tokens.peek();
        Query query = tokens.at("FROM") ? piped(fromAlone(), start) : standard(start);
        grammar.depth.leaveSubqueries(outerSubqueries, first);
        grammar.depth.leave(mark);
        return new Query(
                with,
                query.body(),
                query.orderBy(),
                query.orderHints(),
                query.limit(),
                query.offset(),
                query.forUpdate(),
                tokens.since(first));
    }

    private FromItem fromAlone() {
        FromItem from = grammar.from.clause();
        if (atClause()) {
            throw tokens.error(tokens.peek().key() + " cannot follow a query that starts with FROM")
                    .hint("Put |> before it, or start the query with SELECT * FROM.");
        }
        return from;
    }

    private Query piped(FromItem source, Token first) {
        Pipeline pipeline = grammar.pipes.after(source, first);
        if (atClause()) {
            throw tokens.error(tokens.peek().key() + " cannot follow a pipe operator")
                    .hint("Start each operator with |>.");
        }
        return new Query(List.of(), pipeline, List.of(), List.of(), null, null, false, pipeline.span());
    }

    private boolean atClause() {
        return CLAUSES.contains(tokens.peek().key()) || grammar.setOperators.atOperator();
    }

    /** A query that starts with SELECT or a parenthesis, with any pipe operators after it. */
    private Query standard(Token first) {
        QueryBody body = setOperation();
        if (body instanceof Query inner && tokens.at("AS") && tokens.peek(2).is("|>")) {
            Identifier alias = tokens.alias();
            return piped(new FromItem.Subquery(inner, alias, false, tokens.since(first)), first);
        }
        List<Hint> orderHints = List.of();
        List<OrderItem> orderBy = List.of();
        if (tokens.accept("ORDER")) {
            orderHints = grammar.options.hints();
            tokens.expect("BY");
            orderBy = orderItems();
        }
        Expr limit = null;
        Expr offset = null;
        if (tokens.accept("LIMIT")) {
            limit = limitCount();
            offset = tokens.accept("OFFSET") ? grammar.expressions.expression() : null;
        }
        boolean forUpdate = tokens.accept("FOR", "UPDATE");
        if (grammar.setOperators.atOperator()) {
            throw tokens.error("A query with " + (forUpdate ? "FOR UPDATE" : "ORDER BY or LIMIT")
                    + " must be in parentheses before " + tokens.peek().key());
        }
        Query query = new Query(List.of(), body, orderBy, orderHints, limit, offset, forUpdate, tokens.since(first));
        return tokens.at("|>") ? piped(new FromItem.Subquery(query, null, false, query.span()), first) : query;
    }

    /** What follows LIMIT. ALL is more rows than any query has. */
    Expr limitCount() {
        return tokens.at("ALL")
                ? new Expr.IntLiteral(Long.MAX_VALUE, tokens.next().span())
                : grammar.expressions.expression();
    }

    /** {@code TABLE t}, which is short for {@code (FROM t)}. */
    Query table() {
        Token first = tokens.expect("TABLE");
        Depth.Mark mark = grammar.depth.enter(Limits.QUERY_LEVELS, first);
        Pipeline rows = new Pipeline(grammar.from.item(), List.of(), tokens.since(first));
        grammar.depth.leave(mark);
        return new Query(List.of(), rows, List.of(), List.of(), null, null, false, rows.span());
    }

    Query parenthesized() {
        tokens.expect("(");
        Query query = query();
        tokens.expect(")");
        return query;
    }

    /** A subquery that is part of an expression. */
    Query inExpression() {
        grammar.depth.countSubquery();
        return parenthesized();
    }

    List<OrderItem> orderItems() {
        return tokens.list(this::orderItem);
    }

    OrderItem orderItem() {
        Token first = tokens.peek();
        Expr key = grammar.expressions.expression();
        tokens.refuse("COLLATE", "COLLATE");
        return direction(key, first);
    }

    /** What may follow a key to say which way it sorts. */
    OrderItem direction(Expr key, Token first) {
        boolean descending = !tokens.accept("ASC") && tokens.accept("DESC");
        OrderItem.Nulls nulls = OrderItem.Nulls.UNSPECIFIED;
        if (tokens.accept("NULLS")) {
            if (!tokens.at("FIRST") && !tokens.at("LAST")) {
                throw tokens.unexpected("FIRST or LAST");
            }
            nulls = OrderItem.Nulls.valueOf(tokens.next().key());
        }
        return new OrderItem(key, descending, nulls, tokens.since(first));
    }

    List<Query.WithTable> withTables() {
        boolean recursive = tokens.accept("RECURSIVE");
        return tokens.list(() -> withTable(recursive));
    }

    private Query.WithTable withTable(boolean recursive) {
        Token first = tokens.peek();
        if (tokens.at("SELECT") && tokens.peek(-1).is(",")) {
            throw tokens.unexpected("a table's name").hint("Remove the comma after the last WITH table.");
        }
        Identifier name = tokens.identifier("a table's name");
        if (tokens.at("(")) {
            throw tokens.unexpected("AS").hint("Name a WITH table's columns with AS in its SELECT list.");
        }
        tokens.expect("AS");
        Depth.Mark mark = grammar.depth.enter(0, first);
        Query query = parenthesized();
        grammar.depth.defineTable(name.text());
        grammar.depth.leave(mark);
        return new Query.WithTable(name, query, recursive, tokens.since(first));
    }

    private QueryBody setOperation() {
        Token first = tokens.peek();
        QueryBody firstInput = input();
        if (!grammar.setOperators.atOperator()) {
            return firstInput;
        }
        List<QueryBody> inputs = new ArrayList<>(List.of(firstInput));
        List<Hint> hints = new ArrayList<>();
        SetOperatorParser.Written operator = null;
        do {
            Token word = tokens.peek();
            SetOperatorParser.Written next = grammar.setOperators.operator();
            if (operator != null && !next.meansSameAs(operator)) {
                throw SyntaxErrors.at(next.span(), "Different set operations cannot be mixed without parentheses")
                        .hint("Put parentheses around the one that comes first.");
            }
            operator = next;
            hints.addAll(next.hints());
            if (next.operator() != SetOperation.Operator.UNION) {
                grammar.depth.wrap(Limits.JOIN_LEVELS, word);
            }
            inputs.add(input());
        } while (grammar.setOperators.atOperator());
        return new SetOperation(
                operator.operator(),
                operator.distinct(),
                operator.byName(),
                List.copyOf(inputs),
                List.copyOf(hints),
                tokens.since(first));
    }

    private QueryBody input() {
        if (tokens.at("(")) {
            return parenthesized();
        }
        if (tokens.at("SELECT")) {
            return grammar.selects.select();
        }
        if (tokens.at("TABLE") && tokens.peek(1).isIdentifier()) {
            return table();
        }
        SqlException error = tokens.unexpected("SELECT or \"(\"");
        throw tokens.atQuery() ? error.hint("Put this query in parentheses.") : error;
    }
}
