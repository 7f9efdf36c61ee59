package dev.pitwall.planner.analyzer.query;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The WITH tables that a query can see. Each is a shared subplan, which runs once. One that reads an outer query's
 * columns has other rows for each of that query's, so it is copied to wherever it is used instead.
 */
final class WithTables {
    /**
     * @param sharedId its key among the shared plans, unless it is correlated
     * @param chars the length of its SQL with all copies within it written out
     */
    private record Definition(
            String name, Rowset rows, @Nullable Integer sharedId, long chars) {}

    private final ColumnFactory columns;
    private final Copier copier;
    private final SequencedMap<Integer, Plan> sharedPlans;
    private final List<Query.WithTable> clause;
    private final @Nullable WithTables outer;
    private final SequencedMap<String, Definition> definitions = new LinkedHashMap<>();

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
        if (syntax.recursive()) throw SqlException.unsupported("WITH RECURSIVE").at(syntax.span());
        String name = syntax.name().text();
        if (definitions.containsKey(Names.key(name))) {
            throw SqlException.invalid("Duplicate name " + name + " in the same WITH clause")
                    .at(syntax.name().span());
        }
        long copiedBefore = copier.copiedChars();
        Rowset rows = analysis.get();
        long chars = syntax.span().end() - syntax.span().start() + copier.copiedChars() - copiedBefore;
        Integer sharedId = null;
        if (Plans.freeColumns(rows.plan()).isEmpty()) {
            sharedId = sharedPlans.size();
            sharedPlans.put(sharedId, rows.exactPlan());
        }
        definitions.put(Names.key(name), new Definition(name, rows, sharedId, chars));
    }

    /** One use of the table with this name, if there is one. */
    Optional<Rowset> read(Identifier name) {
        for (WithTables level = this; level != null; level = level.outer) {
            Definition definition = level.definitions.get(Names.key(name.text()));
            if (definition != null) {
                return Optional.of(read(definition, name.span()));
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

    private Rowset read(Definition definition, Span use) {
        Rowset rows = definition.rows();
        if (definition.sharedId() == null) {
            return copier.copy(rows, definition.chars(), use);
        }
        List<Rowset.Output> outputs = Lists.map(
                rows.outputs(), output -> new Rowset.Output(output.name(), columns.copyOf(output.column()), use));
        Plan scan =
                new Plan.SharedScan(definition.sharedId(), Lists.map(outputs, Rowset.Output::column), rows.columns());
        return new Rowset(scan, outputs, rows.valueTable(), List.of());
    }
}
