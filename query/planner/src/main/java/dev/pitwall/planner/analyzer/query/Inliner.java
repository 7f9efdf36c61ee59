package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.source.Table;
import dev.pitwall.sql.Limits;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Analyzes the views and functions of one statement, again at each use. A body sees its arguments and the catalog, and
 * nothing of the query that calls it.
 */
public final class Inliner {
    private static final int MAX_QUOTED_CHARS = 60;

    /** A body that is being analyzed. */
    record Frame(Definition.Inlined definition, BodyArguments arguments) {}

    private record ScopedName(Catalog scope, String name) {}

    private final Catalog catalog;
    private final QueryAnalyzer root;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Map<ScopedName, Table> opened = new HashMap<>();
    private int depth;
    private boolean strict;
    private @Nullable StarSpelling spelling;
    private @Nullable Span firstUse;

    /** The last error that was moved from a body to its call, and so already says where it arose. */
    private @Nullable SqlException moved;

    public Inliner(Analysis analysis, Catalog catalog, StatementHints hints) {
        this.catalog = catalog;
        this.root = new QueryAnalyzer(analysis, this, hints);
    }

    /** The analyzer of the statement, which sees no WITH table. */
    public QueryAnalyzer root() {
        return root;
    }

    /** The whole query, of which {@code plan} gives the result. */
    public LogicalQuery finish(Plan plan) {
        SequencedMap<Integer, Plan> shared = root.sharedPlans();
        if (firstUse != null) {
            Heights.check(plan, shared, firstUse);
        }
        return new LogicalQuery(plan, shared, root.columns(), root.hints().mode());
    }

    /** Finds what is wrong with a body whatever it is called with. Errors point into the definition. */
    public void check(Definition.Inlined definition) {
        depth = definition.origin().depth();
        switch (definition) {
            case Definition.View view -> {
                frames.push(new Frame(view, new BodyArguments()));
                rowsOf(view);
            }
            case Definition.Routine routine -> new Routines(this, routine, routine.span()).check(frames::push);
        }
    }

    public void checkStrictly(Definition.View view) {
        strict = true;
        check(view);
    }

    /** Checks a view, and gives the text of its query with the stars spelled out. */
    public String withoutStars(Definition.View view, Span body) {
        StarSpelling stars = new StarSpelling(view.origin().script());
        spelling = stars;
        check(view);
        return stars.textOf(body);
    }

    void noteStar(Select.Star star, Namespace columns) {
        if (spelling != null && frames.size() == 1) {
            spelling.note(star, columns);
        }
    }

    /** Whether this is the body of a view that is checked strictly, and not that of something which it uses. */
    boolean isInStrictView() {
        return strict && frames.size() == 1;
    }

    /** That of the body that is being analyzed, or else the statement's. */
    Catalog catalog() {
        Frame frame = frames.peek();
        return frame == null ? catalog : catalog.scopeOf(frame.definition());
    }

    /** The same object for every use of a name, so that two calls of one function make equal plans. */
    Optional<Table> table(Name name) {
        return Optional.ofNullable(opened.computeIfAbsent(
                new ScopedName(catalog(), Names.key(name.text())),
                key -> key.scope().find(name).orElse(null)));
    }

    /** The rows of the table argument or view with this name. */
    Optional<Rowset> rows(Name name) {
        return arguments()
                .table(name)
                .or(() -> catalog()
                        .view(name)
                        .map(view -> inline(new Frame(view, new BodyArguments()), name.span(), () -> rowsOf(view))));
    }

    boolean isInBody() {
        return !frames.isEmpty();
    }

    /** The arguments of the body that is being analyzed, if any is. */
    BodyArguments arguments() {
        Frame frame = frames.peek();
        return frame == null ? new BodyArguments() : frame.arguments();
    }

    /** Analyzes a body. Its errors point at {@code use}, since their own positions are in another text. */
    <T> T inline(Frame frame, Span use, Supplier<T> body) {
        Definition.Inlined definition = frame.definition();
        if (frames.stream()
                .anyMatch(open -> open.definition().kind() == definition.kind()
                        && open.definition()
                                .name()
                                .text()
                                .equals(definition.name().text())
                        && catalog.scopeOf(open.definition()).equals(catalog.scopeOf(definition)))) {
            throw SqlException.invalid("The " + describe(definition) + " is defined in terms of itself")
                    .at(use);
        }
        if (depth + definition.origin().depth() > Limits.MAX_DEPTH) {
            throw Heights.tooDeep(use);
        }
        root.copier().charge(definition.span().end() - definition.span().start(), use);
        firstUse = firstUse == null ? use : firstUse;
        frames.push(frame);
        depth += definition.origin().depth();
        try {
            return body.get();
        } catch (SqlException failure) {
            String reason = failure.reason().orElse("");
            SqlException atUse = new SqlException(
                            failure.code(), String.valueOf(failure.getMessage()), failure.getCause())
                    .at(use)
                    .because(failure.equals(moved) ? reason : (place(definition, failure) + " " + reason).strip())
                    .hint(failure.hint());
            moved = atUse;
            throw atUse;
        } finally {
            depth -= definition.origin().depth();
            frames.pop();
        }
    }

    static String describe(Definition definition) {
        return definition.kind().noun() + " " + definition.name().text();
    }

    private static String place(Definition.Inlined definition, SqlException failure) {
        Span span = failure.span().orElse(definition.span());
        String text =
                definition.origin().script().substring(span.start(), span.end()).replaceAll("\\s+", " ");
        return "This is in the " + describe(definition) + ", at \""
                + (text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text) + "\".";
    }

    private Rowset rowsOf(Definition.View view) {
        return Shapes.exposed(
                root.columns(),
                root.analyze(view.query(), Scope.empty()),
                view.columns(),
                view.query().span());
    }
}
