package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.Queries;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.Limits;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The catalog as one statement sees it, in which views and functions are analyzed again at each use. A body sees its
 * arguments and the catalog, and nothing of the query that calls it.
 */
public final class Inliner implements Catalog {
    private static final int MAX_QUOTED_CHARS = 60;

    /** A body that is being analyzed. {@code tables} are its table arguments, by {@link Names#key}. */
    record Frame(Definition.Inlined definition, Scope values, Map<String, Table> tables) {}

    private final Catalog catalog;
    private final QueryAnalyzer root;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private int depth;
    private @Nullable Span firstUse;

    /** The last error that was moved from a body to its call, and so already says where it arose. */
    private @Nullable SqlException moved;

    public Inliner(Analysis analysis, Catalog catalog, StatementHints hints) {
        this.catalog = catalog;
        this.root = new QueryAnalyzer(analysis, this, hints);
    }

    public static Inliner of(Queries queries) {
        return (Inliner) ((QueryAnalyzer) queries).catalog();
    }

    /** The analyzer of the statement, which sees no WITH table. */
    public QueryAnalyzer root() {
        return root;
    }

    /** The whole query, of which {@code plan} gives the result. */
    public LogicalQuery finish(Plan plan) {
        SequencedMap<Integer, Plan> shared = root.sharedPlans();
        Plan linked = firstUse == null ? plan : Linker.link(plan, shared, firstUse);
        return new LogicalQuery(linked, shared, root.columns(), root.hints().mode());
    }

    /** Finds what is wrong with a body whatever it is called with. Errors point into the definition. */
    public void check(Definition.Inlined definition) {
        depth = definition.origin().depth();
        switch (definition) {
            case Definition.View view -> {
                frames.push(new Frame(view, Scope.empty(), Map.of()));
                rowsOf(view);
            }
            case Definition.Routine routine -> new Routines(this, routine, routine.span()).check(frames::push);
        }
    }

    @Override
    public Optional<Table> find(Name name) {
        Frame frame = frames.peek();
        return Optional.ofNullable(frame == null ? null : frame.tables().get(Names.key(name.text())))
                .or(() -> view(name)
                        .map(view -> share(
                                name.text(),
                                inline(new Frame(view, Scope.empty(), Map.of()), name.span(), () -> rowsOf(view)))))
                .or(() -> catalog.find(name));
    }

    @Override
    public Table open(TableOptions options) {
        return catalog.open(options);
    }

    @Override
    public Collection<String> tableNames() {
        return catalog.tableNames();
    }

    @Override
    public Optional<WritableTable> writable(Name name) {
        return catalog.writable(name);
    }

    @Override
    public Optional<Definition.View> view(Name name) {
        return catalog.view(name);
    }

    @Override
    public Optional<Definition.Routine> function(Name name) {
        return catalog.function(name);
    }

    /** The arguments of the body that is being analyzed, if any is. */
    Scope arguments() {
        Frame frame = frames.peek();
        return frame == null ? Scope.empty() : frame.values();
    }

    /** Makes a subplan of rows that read no outer column. The optimizer puts it in place if it is read once. */
    Linker.Subplan share(String name, Rowset rows) {
        int id = root.sharedPlans().size();
        root.sharedPlans().put(id, rows.exactPlan());
        return new Linker.Subplan(
                name,
                Lists.map(
                        rows.outputs(),
                        output -> new TableColumn(output.name(), output.column().type())),
                id,
                rows.columns());
    }

    /** Analyzes a body. Its errors point at {@code use}, since their own positions are in another text. */
    <T> T inline(Frame frame, Span use, Supplier<T> body) {
        Definition.Inlined definition = frame.definition();
        if (frames.stream()
                .anyMatch(open -> open.definition().kind() == definition.kind()
                        && open.definition()
                                .name()
                                .text()
                                .equals(definition.name().text()))) {
            throw SqlException.invalid("The " + describe(definition) + " is defined in terms of itself")
                    .at(use);
        }
        if (depth + definition.origin().depth() > Limits.MAX_DEPTH) {
            throw Linker.tooDeep(use);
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
        Rowset rows = Shapes.withColumns(root.columns(), root.analyze(view.query(), Scope.empty()));
        return Shapes.named(rows, view.columns(), view.query().span());
    }
}
