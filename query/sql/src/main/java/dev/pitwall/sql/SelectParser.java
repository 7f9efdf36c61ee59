package dev.pitwall.sql;

import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** SELECT and its clauses, up to WINDOW. */
final class SelectParser {
    private static final Set<String> LIST_ENDS = Set.of(
            "FROM", "WHERE", "GROUP", "HAVING", "QUALIFY", "ORDER", "LIMIT", "UNION", "INTERSECT", "EXCEPT", "|>", ")");

    private final Grammar grammar;
    private final Tokens tokens;

    SelectParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Select select() {
        return select(true);
    }

    /** The pipe operator, which has no clause but WINDOW. */
    Select inPipe() {
        return select(false);
    }

    private Select select(boolean clauses) {
        Token first = tokens.expect("SELECT");
        Depth.Mark mark = grammar.depth.enter(0, first);
        int outerSubqueries = grammar.depth.enterSubqueries();
        List<Hint> hints = grammar.options.hints();
        tokens.refuseIf(tokens.at("WITH") && tokens.peek(1).isIdentifier(), "SELECT WITH");
        boolean distinct = !tokens.accept("ALL") && tokens.accept("DISTINCT");
        if (distinct && tokens.at("ON")) {
            throw tokens.unexpected("an expression")
                    .hint("For one row of each group, use GROUP BY with ANY_VALUE or ARRAY_AGG.");
        }
        Select.Shape shape = shape();
        List<Select.Item> items = items();
        FromItem from = clauses && tokens.at("FROM") ? grammar.from.clause() : null;
        Expr where = clauses ? conditionAfter("WHERE") : null;
        Select.GroupBy groupBy = clauses && tokens.at("GROUP") ? new GroupByParser(grammar, tokens).clause() : null;
        Expr having = clauses ? conditionAfter("HAVING") : null;
        Expr qualify = clauses ? conditionAfter("QUALIFY") : null;
        List<Window.Named> windows = grammar.windows.clause();
        grammar.depth.leaveSubqueries(outerSubqueries, first);
        grammar.depth.leave(mark);
        return new Select(
                hints, distinct, shape, items, from, where, groupBy, having, qualify, windows, tokens.since(first));
    }

    private @Nullable Expr conditionAfter(String keyword) {
        return tokens.accept(keyword) ? grammar.expressions.expression() : null;
    }

    private Select.Shape shape() {
        if (!tokens.accept("AS")) {
            return Select.Shape.COLUMNS;
        }
        if (tokens.accept("STRUCT")) {
            return Select.Shape.AS_STRUCT;
        }
        if (tokens.accept("VALUE")) {
            return Select.Shape.AS_VALUE;
        }
        tokens.refuseIf(tokens.peek().isIdentifier(), "SELECT AS with a type's name");
        throw tokens.unexpected("STRUCT or VALUE");
    }

    private List<Select.Item> items() {
        List<Select.Item> items = new ArrayList<>();
        do {
            items.add(item());
        } while (tokens.accept(",") && !atListEnd());
        return List.copyOf(items);
    }

    /** After a comma, {@code group} or {@code order} without its BY is a column that lacks backticks. */
    boolean atListEnd() {
        if (tokens.at("GROUP") || tokens.at("ORDER")) {
            return tokens.peek(1).is("BY")
                    || tokens.peek(1).is("@")
                    || tokens.peek(1).is("AND");
        }
        return tokens.at(TokenKind.END)
                || (tokens.at("WINDOW") && tokens.peek(1).isIdentifier())
                || LIST_ENDS.contains(tokens.peek().key());
    }

    Select.Aliased aliased() {
        Token first = tokens.peek();
        return new Select.Aliased(grammar.expressions.expression(), tokens.alias(), tokens.since(first));
    }

    Select.Item item() {
        Token first = tokens.peek();
        if (tokens.accept("*")) {
            return star(null, first);
        }
        Expr expression = grammar.expressions.expression();
        if (tokens.accept(".", "*")) {
            return star(expression, first);
        }
        return new Select.Aliased(expression, tokens.alias(), tokens.since(first));
    }

    private Select.Star star(@Nullable Expr source, Token first) {
        if (tokens.at("EXCLUDE")) {
            throw tokens.unexpected("EXCEPT").hint("Write * EXCEPT (column, ...).");
        }
        List<Identifier> except = List.of();
        if (tokens.at("EXCEPT", "(")) {
            tokens.next();
            except = tokens.parenthesizedList(() -> tokens.identifier("a column's name"));
        }
        List<Select.Aliased> replace =
                tokens.accept("REPLACE") ? tokens.parenthesizedList(this::replacement) : List.of();
        return new Select.Star(source, except, replace, tokens.since(first));
    }

    private Select.Aliased replacement() {
        Token first = tokens.peek();
        Expr expression = grammar.expressions.expression();
        tokens.accept("AS");
        return new Select.Aliased(expression, tokens.identifier("AS and a column's name"), tokens.since(first));
    }
}
