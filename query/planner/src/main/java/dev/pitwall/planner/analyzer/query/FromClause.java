package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Analyzes the items of a FROM clause. */
final class FromClause {
    private FromClause() {}

    /** @param scope the names that the item may correlate with */
    static Source analyze(QueryAnalyzer queries, FromItem item, Scope scope) {
        Optional<ArraySource> array = ArraySource.of(queries, item, scope);
        if (array.isPresent()) {
            return array.get().alone();
        }
        return switch (item) {
            case FromItem.Join join -> Joins.analyze(queries, join, scope);
            case FromItem.Subquery subquery -> Source.of(queries.analyze(subquery.query(), scope), subquery.alias());
            case FromItem.Named named -> named(queries, named);
            case FromItem.File file -> read(queries, file, file.hints(), file.alias(), scope);
            case FromItem.TableFunction call -> read(queries, call, call.hints(), call.alias(), scope);
            case FromItem.Operated operated ->
                TableOperators.apply(queries, operated.operator(), analyze(queries, operated.input(), scope), scope);
            case FromItem.Unnest _ -> throw new IllegalStateException("UNNEST is always an array");
        };
    }

    private static Source named(QueryAnalyzer queries, FromItem.Named syntax) {
        if (syntax.offset() != null) {
            throw SqlException.invalid("WITH OFFSET can follow only an array")
                    .at(syntax.offset().span())
                    .hint("A single name in FROM is a table. For an array, write UNNEST("
                            + syntax.name().text() + ").");
        }
        Name name = syntax.name();
        Identifier alias = syntax.alias() == null ? name.last() : syntax.alias();
        Optional<Rowset> defined =
                name.parts().size() == 1 ? queries.withTables().read(name.first()) : Optional.empty();
        if (defined.isPresent() && syntax.asOf() != null) {
            throw PastTables.hasNoPast(name, "a WITH table");
        }
        if (defined.isPresent()) {
            Hints.refuse(syntax.hints(), "a table");
            return Source.of(defined.get(), alias);
        }
        Source source = read(queries, syntax, syntax.hints(), alias, Scope.empty());
        return queries.inliner().isInStrictView()
                ? new Source(source.plan(), source.names().requiringQualifiers(), source.order())
                : source;
    }

    private static Source read(
            QueryAnalyzer queries, FromItem item, List<Hint> hints, @Nullable Identifier alias, Scope scope) {
        Optional<Rowset> inlined = Tables.inlined(queries, item, scope);
        if (inlined.isPresent()) {
            Hints.refuse(hints, "a table");
            return Source.of(inlined.get(), alias);
        }
        return scan(queries, TableHints.apply(Tables.open(queries, item), hints, queries.hints()), alias);
    }

    private static Source scan(QueryAnalyzer queries, Table table, @Nullable Identifier alias) {
        List<Column> outputs = new ArrayList<>();
        List<Member> members = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            outputs.add(queries.columns().create(column.name(), column.type()));
            members.add(new Member(column.name(), outputs.getLast(), column.pseudo()));
        }
        Plan scan = new Plan.Scan(
                queries.hints().exclusive() ? ForUpdate.locking(table) : table,
                outputs,
                IntStream.range(0, outputs.size()).boxed().toList());
        return new Source(scan, Namespace.ofTable(alias, members), List.of());
    }
}
