package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The windows of a WINDOW clause. Each may extend one before it. */
public final class NamedWindows {
    private final Map<String, Window> windows = new HashMap<>();

    public NamedWindows(List<Window.Named> definitions) {
        for (Window.Named definition : definitions) {
            Identifier name = definition.name();
            if (windows.put(Names.key(name.text()), expand(definition.window())) != null) {
                throw SqlException.invalid("Window " + name.text() + " is defined twice")
                        .at(name.span());
            }
        }
    }

    /** The window with the clauses of the one that it names written in. */
    Window expand(Window window) {
        Identifier name = window.base();
        if (name == null) {
            return window;
        }
        Window base = windows.get(Names.key(name.text()));
        if (base == null) {
            throw SqlException.invalid("Window not found: " + name.text())
                    .at(name.span())
                    .hint(Spelling.didYouMean(name.text(), windows.keySet()));
        }
        boolean addsOrder = !window.order().isEmpty();
        if (!window.partition().isEmpty()
                || (addsOrder && !base.order().isEmpty())
                || (base.frame() != null && (addsOrder || window.frame() != null))) {
            throw SqlException.invalid("Window " + name.text() + " cannot be extended in this way")
                    .at(window.span())
                    .because("Only ORDER BY and a frame can be added, and only after the clauses that it has.");
        }
        return new Window(
                null,
                base.partition(),
                addsOrder ? window.order() : base.order(),
                window.frame() == null ? base.frame() : window.frame(),
                window.span());
    }
}
