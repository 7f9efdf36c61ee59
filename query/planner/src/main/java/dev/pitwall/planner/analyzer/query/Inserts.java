package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.AnalyzedChange.Arbiter;
import dev.pitwall.planner.analyzer.AnalyzedChange.Conflict;
import dev.pitwall.planner.analyzer.AnalyzedChange.Effect;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import dev.pitwall.planner.analyzer.AnalyzedChange.Resolution;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.StoredCalls;
import dev.pitwall.planner.analyzer.query.ChangeTarget.Writes;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.Select;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Analyzes the rows of an INSERT, and what it does with those that conflict. */
final class Inserts {
    private Inserts() {}

    static ChangedRows rows(ChangeTarget target, Dml.Insert insert) {
        List<Integer> places = target.placesOf(insert.columns(), "INSERT");
        return switch (insert.input()) {
            case Dml.Values(List<Dml.Row> rows) -> values(target, places, rows);
            case Dml.QueryRows(Query query) -> selected(target, places, query);
        };
    }

    static Optional<Conflict> conflict(ChangeTarget target, Dml.Insert insert) {
        Arbiter primaryKey = new Arbiter.OfColumns(target.table().key());
        return Optional.ofNullable(insert.conflict()).map(conflict -> switch (conflict) {
            case Dml.OrIgnore(Span span) -> new Conflict(primaryKey, Optional.empty(), span);
            case Dml.OrUpdate(Span span) -> new Conflict(primaryKey, Optional.of(overwriting(target, insert)), span);
            case Dml.OnConflict on ->
                new Conflict(
                        arbiter(target, on),
                        on.items().isEmpty() ? Optional.empty() : Optional.of(updating(target, on)),
                        on.span());
        });
    }

    private static ChangedRows selected(ChangeTarget target, List<Integer> places, Query query) {
        QueryAnalyzer queries = target.queries();
        Map<Span, Operand> stamps = new HashMap<>();
        Rowset rows = Shapes.withColumns(
                queries.columns(), queries.analyze(withoutStamps(query, stamps), Scope.empty()), places.size());
        List<Operand> values = Lists.map(
                rows.outputs(), output -> stamps.getOrDefault(output.operand().span(), output.operand()));
        return ChangedRows.of(
                target, rows.plan(), target.inserting(places, values, query.span()), List.of(), Repeats.IMPOSSIBLE);
    }

    /**
     * The query with NULL for each PENDING_COMMIT_TIMESTAMP() that is a whole item of its outermost SELECT. It goes
     * straight to its column, so nothing in the query can compute with it.
     */
    private static Query withoutStamps(Query query, Map<Span, Operand> stamps) {
        QueryBody body = switch (query.body()) {
            case Query inner -> withoutStamps(inner, stamps);
            case Select select
            when select.shape() == Select.Shape.COLUMNS ->
                select.withItems(Lists.map(select.items(), item -> withoutStamp(item, stamps)));
            default -> query.body();
        };
        return query.withBody(body);
    }

    private static Select.Item withoutStamp(Select.Item item, Map<Span, Operand> stamps) {
        if (item instanceof Select.Aliased(Expr value, Identifier _, Span span)) {
            StoredCalls.commitTimestamp(value).ifPresent(stamp -> stamps.put(value.span(), stamp));
            if (stamps.containsKey(value.span())) {
                return new Select.Aliased(new Expr.NullLiteral(value.span()), null, span);
            }
        }
        return item;
    }

    /** Rows that have DEFAULT in the same places share an effect. */
    private static ChangedRows values(ChangeTarget target, List<Integer> places, List<Dml.Row> syntax) {
        ExpressionAnalyzer analyzer = new ExpressionAnalyzer(target.queries(), Scope.empty(), "VALUES");
        List<Writes> rows = Lists.map(syntax, row -> target.inserting(places, row, analyzer));
        Map<Effect, Integer> effects = new LinkedHashMap<>();
        rows.forEach(row -> effects.putIfAbsent(row.effect(), effects.size()));
        List<Column> columns = Lists.map(places, target.row()::get);
        if (effects.size() > 1) {
            columns.add(target.queries().columns().create("effect", ScalarType.INT64));
        }
        ValuesList list = new ValuesList(target.queries(), columns);
        for (int i = 0; i < rows.size(); i++) {
            Writes row = rows.get(i);
            List<Expression> values = Lists.map(
                    places,
                    place -> row.values()
                            .getOrDefault(
                                    place,
                                    Literal.nullOf(target.row().get(place).type())));
            if (effects.size() > 1) {
                values.add(Literal.of(requireNonNull(effects.get(row.effect()))));
            }
            list.add(values, syntax.get(i).span());
        }
        return new ChangedRows(List.copyOf(effects.keySet()), places, list.plan(), Repeats.IMPOSSIBLE);
    }

    private static Arbiter arbiter(ChangeTarget target, Dml.OnConflict syntax) {
        if (syntax.index() != null) {
            return new Arbiter.Named(syntax.index());
        }
        return syntax.columns().isEmpty()
                ? new Arbiter.Any()
                : new Arbiter.OfColumns(target.placesOf(syntax.columns(), "ON CONFLICT"));
    }

    /** INSERT OR UPDATE sets each column that it lists to that of the excluded row. */
    private static Resolution overwriting(ChangeTarget target, Dml.Insert insert) {
        ChangeTarget excluded = excluded(target, target.alias().span());
        List<Integer> places = Lists.filter(
                target.placesOf(insert.columns(), "INSERT"),
                place ->
                        !target.table().key().contains(place) && !target.table().isGenerated(place));
        Writes writes = new Writes(
                new Effect(Kind.UPDATE, places, List.of()),
                Lists.zip(places, Lists.<Integer, Expression>map(places, excluded.row()::get)));
        return resolution(target, excluded, writes, Literal.TRUE);
    }

    /** A bare name is a column of the row that is there. */
    private static Resolution updating(ChangeTarget target, Dml.OnConflict syntax) {
        ChangeTarget excluded = excluded(target, syntax.span());
        Scope scope = Scope.empty().with(excluded.names()).with(target.names());
        Writes writes =
                target.updating(Lists.filter(syntax.items(), item -> !restatesKey(target, syntax, item)), scope);
        Expression condition = syntax.where() == null
                ? Literal.TRUE
                : new ExpressionAnalyzer(target.queries(), scope, "the WHERE clause")
                        .condition(syntax.where(), "The WHERE clause");
        return resolution(target, excluded, writes, condition);
    }

    /** Whether it is {@code k = excluded.k} for a key column in which the two rows are known to agree. */
    private static boolean restatesKey(ChangeTarget target, Dml.OnConflict syntax, Dml.SetItem item) {
        return item instanceof Dml.Assign(Expr.Path(Name column), Dml.Value(Expr.Path(Name value), Span _))
                && column.parts().size() == 1
                && value.parts().size() == 2
                && value.first().is("excluded")
                && value.last().is(column.text())
                && syntax.columns().stream().anyMatch(named -> named.is(column.text()))
                && target.table().key().containsAll(target.placesOf(column.parts(), "ON CONFLICT"));
    }

    private static ChangeTarget excluded(ChangeTarget target, Span span) {
        return ChangeTarget.of(target.queries(), target.table(), new Identifier("excluded", span));
    }

    private static Resolution resolution(
            ChangeTarget target, ChangeTarget excluded, Writes writes, Expression condition) {
        Plan pairs = new Plan.Rows(Lists.concat(target.row(), excluded.row()), List.of());
        ChangedRows rows = ChangedRows.of(
                target, Plans.filtered(pairs, List.of(condition)), writes, List.of(), Repeats.IMPOSSIBLE);
        return new Resolution(
                writes.effect(), rows.places(), target.queries().inliner().finish(rows.plan()));
    }
}
