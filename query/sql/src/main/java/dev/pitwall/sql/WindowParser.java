package dev.pitwall.sql;

import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Window;
import java.util.List;

/** Windows, after OVER and in the WINDOW clause. */
final class WindowParser {
    private final Grammar grammar;
    private final Tokens tokens;

    WindowParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    /** The WINDOW clause, if there is one. */
    List<Window.Named> clause() {
        return tokens.accept("WINDOW") ? tokens.list(this::named) : List.of();
    }

    Window window() {
        Token first = tokens.peek();
        // Each window is a step of the plan, on top of the last, as a subquery is.
        grammar.depth.countSubquery();
        if (!tokens.accept("(")) {
            return new Window(tokens.identifier("\"(\" or a window's name"), List.of(), List.of(), null, first.span());
        }
        Identifier base = tokens.peek().isIdentifier() ? tokens.identifier("a window's name") : null;
        List<Expr> partition = by("PARTITION") ? tokens.list(grammar.expressions::expression) : List.of();
        List<OrderItem> order = by("ORDER") ? grammar.queries.orderItems() : List.of();
        tokens.refuse("GROUPS", "A GROUPS frame");
        Window.Frame frame = tokens.at("ROWS") || tokens.at("RANGE") ? frame() : null;
        tokens.refuse("EXCLUDE", "EXCLUDE in a frame");
        tokens.expect(")");
        return new Window(base, partition, order, frame, tokens.since(first));
    }

    private Window.Named named() {
        Identifier name = tokens.identifier("a window's name");
        tokens.expect("AS");
        return new Window.Named(name, window());
    }

    private boolean by(String keyword) {
        if (!tokens.accept(keyword)) {
            return false;
        }
        tokens.refuse("@", "A hint in a window");
        tokens.expect("BY");
        return true;
    }

    private Window.Frame frame() {
        Token first = tokens.next();
        boolean between = tokens.accept("BETWEEN");
        Window.Bound start = bound();
        Window.Bound end = new Window.Bound(Window.Kind.CURRENT_ROW, null);
        if (between) {
            tokens.expect("AND");
            end = bound();
        }
        return new Window.Frame(first.is("RANGE"), start, end, tokens.since(first));
    }

    private Window.Bound bound() {
        if (tokens.accept("CURRENT")) {
            tokens.expect("ROW");
            return new Window.Bound(Window.Kind.CURRENT_ROW, null);
        }
        Expr offset = tokens.accept("UNBOUNDED") ? null : grammar.expressions.expression();
        if (!tokens.at("PRECEDING") && !tokens.at("FOLLOWING")) {
            throw tokens.unexpected("PRECEDING or FOLLOWING");
        }
        return new Window.Bound(
                Window.Kind.valueOf(
                        (offset == null ? "UNBOUNDED_" : "") + tokens.next().key()),
                offset);
    }
}
