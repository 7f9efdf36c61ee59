package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.sql.Keywords;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Writes a view's query with each star as the columns that it stands for, so that it keeps to those. */
final class StarSpelling {
    /** The items are made late, since the expression of a REPLACE may hold stars of its own. */
    private record Expansion(int end, List<Supplier<String>> items) {}

    private final String script;
    private final NavigableMap<Integer, Expansion> byStart = new TreeMap<>();

    StarSpelling(String script) {
        this.script = script;
    }

    /** A star stays if no name can reach one of its columns, which is then a subquery's and not a table's. */
    void note(Select.Star star, Namespace columns) {
        StarModifiers modifiers = new StarModifiers(star, columns.starred());
        Expr source = star.source();
        List<Supplier<String>> items = new ArrayList<>();
        for (Member member : columns.starred()) {
            Optional<Expr> replacement = modifiers.replacementOf(member);
            if (replacement.isPresent()) {
                items.add(() -> textOf(replacement.get().span()) + " AS " + Keywords.quoteIfNeeded(member.name()));
            } else if (!modifiers.excludes(member)) {
                Optional<String> path = columns.pathTo(member);
                if (path.isEmpty()) {
                    return;
                }
                items.add(() -> (source == null ? "" : textOf(source.span()) + ".") + path.get());
            }
        }
        byStart.put(star.span().start(), new Expansion(star.span().end(), items));
    }

    String textOf(Span span) {
        StringBuilder text = new StringBuilder();
        int done = span.start();
        for (Map.Entry<Integer, Expansion> star = byStart.ceilingEntry(done);
                star != null && star.getValue().end() <= span.end();
                star = byStart.ceilingEntry(done)) {
            // A star needs no space beside a keyword, but a name does.
            text.append(script, done, star.getKey()).append(spaceFor(star.getKey() - 1));
            text.append(star.getValue().items().stream().map(Supplier::get).collect(Collectors.joining(", ")));
            done = star.getValue().end();
            text.append(spaceFor(done));
        }
        return text.append(script, done, span.end()).toString();
    }

    private String spaceFor(int neighbour) {
        return neighbour < script.length() && Character.isLetter(script.charAt(neighbour)) ? " " : "";
    }
}
