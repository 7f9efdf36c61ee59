package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.NamedWindows;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.expression.Windowing;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Pipeline;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SetOperation;
import dev.pitwall.sql.tree.TableOperator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Analyzes a FROM clause and the pipe operators after it. Each sees only the names that the last one left. */
final class Pipes {
    private final Scope outer;
    private final Span span;
    private QueryAnalyzer queries;
    private Source source = Source.NONE;

    /** The rows as a query's result, if the last operator gave one. A set operation needs its literals. */
    private @Nullable Rowset result;

    private Pipes(QueryAnalyzer queries, Scope outer, Span span) {
        this.queries = queries;
        this.outer = outer;
        this.span = span;
    }

    static Rowset analyze(QueryAnalyzer queries, Pipeline syntax, Scope outer) {
        Pipes pipes = new Pipes(queries, outer, syntax.source().span());
        if (syntax.source() instanceof FromItem.Subquery subquery && subquery.alias() == null) {
            pipes.become(queries.analyze(subquery.query(), outer));
        } else {
            pipes.become(FromClause.analyze(queries, syntax.source(), outer));
        }
        for (Pipe operator : syntax.operators()) {
            pipes.apply(operator);
            Widths.checkColumns(pipes.source.names().starred().size(), operator.span());
        }
        return pipes.rows();
    }

    private void apply(Pipe operator) {
        Namespace names = source.names();
        switch (operator) {
            case Pipe.Project project ->
                become(SelectAnalyzer.overPipe(queries, project.select(), source, outer)
                        .finish(List.of()));
            case Pipe.Extend extend -> extend(extend);
            case Pipe.Assign assign -> assign(assign.select());
            case Pipe.Drop drop -> rename(PipeColumns.drop(names, drop.columns()));
            case Pipe.Rename rename -> rename(PipeColumns.rename(names, rename.names()));
            case Pipe.As as -> become(Source.of(rows(), as.alias()));
            case Pipe.Where where -> filter(where.condition());
            case Pipe.Limit limit ->
                become(new Source(
                        Limiting.apply(queries, source.plan(), source.order(), limit.count(), limit.offset()),
                        names,
                        source.order()));
            case Pipe.Aggregate aggregate -> become(PipeAggregation.analyze(queries, aggregate, source, outer));
            case Pipe.Distinct distinct -> distinct(distinct.span());
            case Pipe.OrderBy order -> sort(order);
            case Pipe.Combine combine -> combine(combine.operation());
            case Pipe.Join join -> become(Joins.onto(queries, source, join, outer));
            case Pipe.Call(FromItem.TableFunction call, Span _) ->
                become(Source.of(Tables.call(queries, call, outer, rows()), call.alias()));
            case Pipe.With with -> queries = queries.defining(with.tables(), outer);
            case TableOperator table -> become(TableOperators.apply(queries, table, source, outer));
        }
    }

    private void become(Source next) {
        source = next;
        result = null;
    }

    private void become(Rowset next) {
        source = Source.of(next, null);
        result = next;
    }

    private void rename(Namespace names) {
        become(new Source(source.plan(), names, source.order()));
    }

    private void extend(Pipe.Extend syntax) {
        SelectAnalyzer select = SelectAnalyzer.overPipe(queries, syntax.select(), source, outer);
        for (SelectItem item : select.items()) {
            if (syntax.windowsOnly() && !item.windows()) {
                throw SqlException.invalid("Each item of WINDOW needs a window function")
                        .at(item.span())
                        .hint("EXTEND takes any expression.");
            }
        }
        Rowset rows = select.finish(source.names().reachableColumns());
        Namespace added = rows.names(null);
        become(new Source(rows.plan(), source.names().revealing(added.starred()).plus(added), rows.order()));
    }

    private void assign(Select syntax) {
        Rowset rows = SelectAnalyzer.overPipe(queries, syntax, source, outer)
                .finish(source.names().reachableColumns());
        become(new Source(rows.plan(), PipeColumns.set(source.names(), syntax.items(), rows.columns()), rows.order()));
    }

    private void filter(Expr syntax) {
        Windowing windowing = new Windowing(queries.columns());
        Expression condition = withWindows("WHERE", windowing).condition(syntax, "The WHERE operator");
        Plan plan = new Plan.Filter(windowing.over(source.plan(), (value, _) -> value), condition);
        become(new Source(plan, source.names(), windowing.isEmpty() ? source.order() : List.of()));
    }

    private void sort(Pipe.OrderBy syntax) {
        Hints.refuse(syntax.hints(), "ORDER BY");
        Windowing windowing = new Windowing(queries.columns());
        Rowset rows = rows();
        OrderBy order = OrderBy.analyze(syntax.items(), rows.columns(), withWindows("ORDER BY", windowing));
        Plan windowed = windowing.over(rows.plan(), (value, _) -> value);
        Rowset sorted =
                order.sort(new Rowset(windowed, rows.outputs(), rows.valueTable(), List.of()), queries.columns());
        become(new Source(sorted.plan(), source.names(), sorted.order()));
    }

    private ExpressionAnalyzer withWindows(String operator, Windowing windowing) {
        Scope scope = outer.with(source.names());
        var arguments = new ExpressionAnalyzer(queries, scope, SelectAnalyzer.WINDOW_ARGUMENTS);
        return new ExpressionAnalyzer(queries, scope, "the pipe operator " + operator)
                .with(new ExpressionAnalyzer.Windows(windowing, new NamedWindows(List.of()), arguments));
    }

    private void distinct(Span at) {
        Set<Column> keys = new LinkedHashSet<>();
        for (Member member : source.names().columns()) {
            Capability.GROUPING.require(member.value().type(), "DISTINCT", at);
            Expressions.addColumns(member.value(), keys);
        }
        Plan plan = new Plan.Aggregate(source.plan(), List.copyOf(keys), List.of());
        become(new Source(plan, source.names().within(keys), List.of()));
    }

    private void combine(SetOperation syntax) {
        List<SetOperations.Input> first = List.of(new SetOperations.Input(rows(), span));
        become(SetOperations.combine(
                queries, syntax, Lists.concat(first, SetOperations.inputsOf(queries, syntax, outer))));
    }

    /** The rows so far as a query's result. Its plan keeps every column that is in reach. */
    private Rowset rows() {
        if (result != null) {
            return result;
        }
        Projection projection = new Projection(queries.columns(), source.plan());
        List<Rowset.Output> outputs = Lists.map(
                source.names().columns(),
                member -> new Rowset.Output(member.name(), projection.add(member.name(), member.value()), span));
        Widths.checkColumns(outputs.size(), span);
        boolean valueTable =
                outputs.size() == 1 && source.names().starred().stream().allMatch(member -> member.whole() != null);
        return new Rowset(projection.over(source.plan()), outputs, valueTable, source.order());
    }
}
