package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.RowCounts;
import dev.pitwall.planner.analyzer.query.ChangeTarget.Writes;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Analyzes one DML statement into the queries that {@link AnalyzedChange} describes. */
public final class Changes {
    private Changes() {}

    public static AnalyzedChange analyze(QueryAnalyzer queries, Dml syntax) {
        WritableTable table = tableOf(queries, syntax);
        ChangeTarget target = ChangeTarget.of(queries, table, syntax.alias());
        Optional<Returning> returning = Optional.ofNullable(syntax.returning()).map(list -> Returning.of(target, list));
        List<Integer> returned = returning.map(Returning::places).orElse(List.of());
        ChangedRows rows = switch (syntax.action()) {
            case Dml.Insert insert -> Inserts.rows(target, insert);
            case Dml.Update update -> update(target, update, returned);
            case Dml.Delete delete -> chosen(target, Source.NONE, delete.where(), Writes.DELETE, returned);
            case Dml.Merge merge -> Merges.rows(target, merge, returned);
        };
        Optional<AnalyzedChange.Conflict> conflict =
                syntax.action() instanceof Dml.Insert insert ? Inserts.conflict(target, insert) : Optional.empty();
        OptionalLong asserted = syntax.assertedRows() == null
                ? OptionalLong.empty()
                : OptionalLong.of(RowCounts.evaluate(queries, syntax.assertedRows(), "ASSERT_ROWS_MODIFIED"));
        return new AnalyzedChange(
                table,
                rows.effects(),
                rows.places(),
                queries.inliner().finish(rows.plan()),
                rows.repeats(),
                conflict,
                returning.map(Returning::query),
                asserted,
                queries.hints());
    }

    private static WritableTable tableOf(QueryAnalyzer queries, Dml syntax) {
        Name name = syntax.table();
        String found = queries.catalog()
                .view(name)
                .map(view -> view.name().text())
                .orElseGet(() -> Tables.open(queries, name).name());
        WritableTable table = queries.catalog()
                .writable(name)
                .orElseThrow(() -> SqlException.invalid("The table " + found + " cannot be changed")
                        .at(name.span())
                        .because("Views and files can only be read.")
                        .hint("Copy its rows with CREATE TEMP TABLE ... AS SELECT."));
        return (WritableTable) TableHints.apply(table, syntax.tableHints(), queries.hints());
    }

    private static ChangedRows update(ChangeTarget target, Dml.Update update, List<Integer> returned) {
        Source from = update.from() == null
                ? Source.NONE
                : FromClause.analyze(target.queries(), update.from(), Scope.empty());
        return chosen(target, from, update.where(), target.updating(update.items(), scopeOf(target, from)), returned);
    }

    /** The rows that pass the WHERE clause. */
    private static ChangedRows chosen(
            ChangeTarget target, Source from, Expr where, Writes writes, List<Integer> returned) {
        Plan scan = target.scan(List.of(writes.effect()));
        boolean joins = !from.equals(Source.NONE);
        Plan rows = new Plan.Filter(
                joins ? new Plan.Join(JoinKind.INNER, scan, from.plan(), Literal.TRUE) : scan,
                new ExpressionAnalyzer(target.queries(), scopeOf(target, from), "the WHERE clause")
                        .condition(where, "The WHERE clause"));
        return ChangedRows.of(target, rows, writes, returned, joins ? Repeats.REFUSED : Repeats.IMPOSSIBLE);
    }

    private static Scope scopeOf(ChangeTarget target, Source from) {
        return Scope.empty().with(target.names().plus(from.names()));
    }
}
