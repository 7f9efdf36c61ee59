package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.DefinedFunction;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.Queries;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Pipeline;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SetOperation;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/** Analyzes the queries that see one set of WITH tables. */
public final class QueryAnalyzer implements Queries {
    private final Analysis analysis;
    private final Inliner inliner;
    private final StatementHints hints;
    private final Copier copier;
    private final WithTables withTables;

    QueryAnalyzer(Analysis analysis, Inliner inliner, StatementHints hints) {
        this.analysis = analysis;
        this.inliner = inliner;
        this.hints = hints;
        this.copier = new Copier(analysis.columns());
        this.withTables = new WithTables(analysis.columns(), copier);
    }

    private QueryAnalyzer(QueryAnalyzer outer, List<Query.WithTable> with) {
        this.analysis = outer.analysis;
        this.inliner = outer.inliner;
        this.hints = outer.hints;
        this.copier = outer.copier;
        this.withTables = outer.withTables.nested(with);
    }

    @Override
    public Rowset analyze(Query query, Scope outer) {
        QueryAnalyzer inner = query.with().isEmpty() ? this : defining(query.with(), outer);
        Hints.refuse(query.orderHints(), "ORDER BY");
        Rowset rows = query.body() instanceof Select select
                ? SelectAnalyzer.analyze(inner, select, query.orderBy(), outer)
                : OrderBy.ofResult(inner, inner.analyzeBody(query.body(), outer), query.orderBy(), outer);
        if (query.forUpdate()) {
            rows = ForUpdate.apply(this, rows, query.span());
        }
        if (query.limit() == null) {
            return rows;
        }
        Plan limited = Limiting.apply(this, rows.plan(), rows.order(), query.limit(), query.offset());
        return new Rowset(limited, rows.outputs(), rows.valueTable(), rows.order());
    }

    /** The analyzer for what follows a WITH clause. */
    QueryAnalyzer defining(List<Query.WithTable> tables, Scope outer) {
        QueryAnalyzer inner = new QueryAnalyzer(this, tables);
        for (Query.WithTable table : tables) {
            inner.withTables.define(table, () -> inner.analyze(table.query(), outer));
        }
        return inner;
    }

    @Override
    public Optional<DefinedFunction> function(Name name, Span use) {
        return catalog().function(name).map(routine -> new Routines(inliner, routine, use));
    }

    @Override
    public Optional<Integer> sequence(Name name) {
        return catalog().sequence(name);
    }

    @Override
    public Optional<Integer> identitySequence(String table, String column) {
        return catalog().identitySequence(table, column);
    }

    @Override
    public Scope arguments() {
        return inliner.arguments().scope();
    }

    Rowset analyzeBody(QueryBody body, Scope outer) {
        return switch (body) {
            case Query query -> analyze(query, outer);
            case Select select -> SelectAnalyzer.analyze(this, select, List.of(), outer);
            case Pipeline pipeline -> Pipes.analyze(this, pipeline, outer);
            case SetOperation operation -> SetOperations.analyze(this, operation, outer);
        };
    }

    /** Evaluates an expression that reads no table. {@code subject} is what an error calls it. */
    public Literal constant(Expr syntax, String subject) {
        Operand operand = new ExpressionAnalyzer(this, Scope.empty(), "a constant").analyze(syntax);
        return analysis.evaluate(operand.expression(), subject, syntax.span());
    }

    /** The plans of the statement's WITH tables so far, each after those that it reads. */
    public SequencedMap<Integer, Plan> sharedPlans() {
        return withTables.sharedPlans();
    }

    @Override
    public Analysis analysis() {
        return analysis;
    }

    ColumnFactory columns() {
        return analysis.columns();
    }

    Catalog catalog() {
        return inliner.catalog();
    }

    Inliner inliner() {
        return inliner;
    }

    StatementHints hints() {
        return hints;
    }

    Copier copier() {
        return copier;
    }

    WithTables withTables() {
        return withTables;
    }
}
