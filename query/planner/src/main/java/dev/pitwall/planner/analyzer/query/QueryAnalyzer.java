package dev.pitwall.planner.analyzer.query;

import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.Queries;
import dev.pitwall.planner.analyzer.expression.RowCounts;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Pipeline;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SetOperation;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** Analyzes the queries that see one set of WITH tables. */
public final class QueryAnalyzer implements Queries {
    private final Analysis analysis;
    private final Catalog catalog;
    private final StatementHints hints;
    private final Copier copier;
    private final WithTables withTables;

    public QueryAnalyzer(Analysis analysis, Catalog catalog, StatementHints hints) {
        this.analysis = analysis;
        this.catalog = catalog;
        this.hints = hints;
        this.copier = new Copier(analysis.columns());
        this.withTables = new WithTables(analysis.columns(), copier);
    }

    private QueryAnalyzer(QueryAnalyzer outer, List<Query.WithTable> with) {
        this.analysis = outer.analysis;
        this.catalog = outer.catalog;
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
        if (query.limit() == null) {
            return rows;
        }
        Plan limited = limit(rows.plan(), query.limit(), query.offset());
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

    Plan limit(Plan input, Expr limit, @Nullable Expr skipped) {
        long count = RowCounts.evaluate(this, limit, "LIMIT");
        long offset = skipped == null ? 0 : RowCounts.evaluate(this, skipped, "OFFSET");
        // The clamp lets later passes add the two, and no query has that many rows.
        return new Plan.Limit(input, offset, Math.min(count, Long.MAX_VALUE - offset));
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
        return catalog;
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
