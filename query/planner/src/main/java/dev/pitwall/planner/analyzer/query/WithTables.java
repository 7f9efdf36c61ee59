package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.SetOperation;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The WITH tables that a query can see. Each is a shared subplan, which runs once. One that reads an outer query's
 * columns has other rows for each of that query's, so it is copied to wherever it is used instead.
 */
final class WithTables {
    private record Definition(String name, Function<Span, Rowset> reader) {}

    private record Pending(Query.WithTable syntax, Supplier<Rowset> analysis) {}

    /** Stops the analysis of a table that reads one which is still pending. */
    @SuppressWarnings("serial") // It is caught within this class.
    private static final class Unsettled extends RuntimeException {
        private final WithTables level;
        private final Identifier name;

        Unsettled(WithTables level, Identifier name) {
            super(null, null, false, false);
            this.level = level;
            this.name = name;
        }
    }

    private final ColumnFactory columns;
    private final Copier copier;
    private final SequencedMap<Integer, Plan> sharedPlans;
    private final List<Query.WithTable> clause;
    private final @Nullable WithTables outer;
    private final SequencedMap<String, Definition> definitions = new LinkedHashMap<>();
    private final SequencedMap<String, Pending> pending = new LinkedHashMap<>();
    private @Nullable RecursiveTable current;

    WithTables(ColumnFactory columns, Copier copier) {
        this(columns, copier, new LinkedHashMap<>(), List.of(), null);
    }

    private WithTables(
            ColumnFactory columns,
            Copier copier,
            SequencedMap<Integer, Plan> sharedPlans,
            List<Query.WithTable> clause,
            @Nullable WithTables outer) {
        this.columns = columns;
        this.copier = copier;
        this.sharedPlans = sharedPlans;
        this.clause = clause;
        this.outer = outer;
    }

    /** The tables of a WITH clause within these, which hide any of the same name. */
    WithTables nested(List<Query.WithTable> inner) {
        return new WithTables(columns, copier, sharedPlans, inner, this);
    }

    void define(Query.WithTable syntax, Supplier<Rowset> analysis) {
        String key = Names.key(syntax.name().text());
        if (definitions.containsKey(key) || pending.containsKey(key)) {
            throw SqlException.invalid("Duplicate name " + syntax.name().text() + " in the same WITH clause")
                    .at(syntax.name().span());
        }
        if (!syntax.recursive()) {
            settle(syntax, analysis);
            return;
        }
        pending.put(key, new Pending(syntax, analysis));
        if (pending.size() == clause.size()) {
            settleAll();
        }
    }

    /** The table whose definition this union is, if it may read itself there. */
    Optional<RecursiveTable> definedBy(SetOperation union) {
        for (WithTables level = this; level != null; level = level.outer) {
            if (level.current != null && level.current.isDefinedBy(union)) {
                return Optional.of(level.current);
            }
        }
        return Optional.empty();
    }

    /**
     * Under RECURSIVE a table may read one that comes later. Its analysis then starts again when that one is settled,
     * since going on from within it would take more stack than the parser has allowed for.
     */
    private void settleAll() {
        SequencedSet<String> waiting = new LinkedHashSet<>();
        while (!pending.isEmpty()) {
            if (waiting.isEmpty()) {
                waiting.add(pending.firstEntry().getKey());
            }
            Pending table = requireNonNull(pending.get(waiting.getLast()));
            current = new RecursiveTable(table.syntax(), columns);
            try {
                settle(table.syntax(), table.analysis());
                pending.remove(waiting.removeLast());
            } catch (Unsettled wanted) {
                if (!equals(wanted.level)) {
                    throw wanted;
                }
                Span span = table.syntax().span();
                copier.charge(span.end() - span.start(), span);
                if (!waiting.add(Names.key(wanted.name.text()))) {
                    throw SqlException.invalid("WITH tables cannot read each other in a circle")
                            .at(wanted.name.span());
                }
            }
        }
        current = null;
    }

    private void settle(Query.WithTable syntax, Supplier<Rowset> analysis) {
        String name = syntax.name().text();
        long copiedBefore = copier.copiedChars();
        Rowset rows = analysis.get();
        long chars = syntax.span().end() - syntax.span().start() + copier.copiedChars() - copiedBefore;
        definitions.put(Names.key(name), new Definition(name, reusable(rows, chars)));
    }

    /**
     * Gives the rows for each use of them, as those of a WITH table.
     *
     * @param chars the length of their SQL with all copies within it written out
     */
    Function<Span, Rowset> reusable(Rowset rows, long chars) {
        if (!Plans.freeColumns(rows.plan()).isEmpty()) {
            boolean varies = Plans.isVolatile(rows.plan());
            Set<Span> uses = new HashSet<>();
            return use -> {
                uses.add(use);
                if (varies && uses.size() > 1) {
                    throw SqlException.unsupported(
                                    "A second use of a table that reads outer columns and calls a function such as RAND")
                            .at(use)
                            .hint(
                                    "Gather its rows with ARRAY(SELECT AS STRUCT ...), and unnest that array at each use.");
                }
                return copier.copy(rows, chars, use);
            };
        }
        int id = sharedPlans.size();
        sharedPlans.put(id, rows.exactPlan());
        return use -> scan(id, rows, use);
    }

    /** One use of the table with this name, if there is one. */
    Optional<Rowset> read(Identifier name) {
        for (WithTables level = this; level != null; level = level.outer) {
            Definition definition = level.definitions.get(Names.key(name.text()));
            if (definition != null) {
                return Optional.of(definition.reader().apply(name.span()));
            }
            if (level.current != null && level.current.syntax().name().is(name.text())) {
                return Optional.of(level.current.read(name.span()));
            }
            if (level.pending.containsKey(Names.key(name.text()))) {
                throw new Unsettled(level, name);
            }
        }
        return Optional.empty();
    }

    /** Whether a WITH clause around the query has this name, even for a table that is not defined yet. */
    boolean declares(String name) {
        return clause.stream().anyMatch(table -> table.name().is(name)) || (outer != null && outer.declares(name));
    }

    List<String> names() {
        return Lists.concat(
                Lists.map(definitions.values(), Definition::name), outer == null ? List.of() : outer.names());
    }

    SequencedMap<Integer, Plan> sharedPlans() {
        return sharedPlans;
    }

    private Rowset scan(int id, Rowset rows, Span use) {
        List<Rowset.Output> outputs = Lists.map(
                rows.outputs(), output -> new Rowset.Output(output.name(), columns.copyOf(output.column()), use));
        Plan scan = new Plan.SharedScan(id, Lists.map(outputs, Rowset.Output::column), rows.columns());
        return new Rowset(scan, outputs, rows.valueTable(), List.of());
    }
}
