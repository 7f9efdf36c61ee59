package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.ExpressionMap;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.NamedWindows;
import dev.pitwall.planner.analyzer.expression.Windowing;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Analyzes one SELECT, with the ORDER BY that follows it. Whether a query aggregates is known only when all its clauses
 * have been seen, so there are two steps. First every expression is analyzed over the FROM clause. Then the plan is
 * stacked up in the order of evaluation, and a {@link Grouping} rewrites what is evaluated after rows have merged.
 */
final class SelectAnalyzer {
    static final String WINDOW_ARGUMENTS = "the arguments or window of a window function";

    private final QueryAnalyzer queries;
    private final Select syntax;
    private final Source from;
    private final Scope rowScope;

    /** The same names again, for the arguments of aggregates, so that {@link #rowScope} sees only other uses. */
    private final Scope argumentScope;

    private final Aggregation aggregation;
    private final Windowing windowing;
    private final NamedWindows namedWindows;
    private final SelectList list;

    /** The items that a later clause reads as columns, and which are therefore computed before it. */
    private final Set<SelectItem> earlyItems = new LinkedHashSet<>();

    private Plan plan;
    private GroupBy groupBy;
    private @Nullable Grouping grouping;

    private SelectAnalyzer(QueryAnalyzer queries, Select syntax, Source from, Scope outer) {
        this.queries = queries;
        this.syntax = syntax;
        this.from = from;
        this.plan = from.plan();
        this.rowScope = outer.with(from.names());
        this.argumentScope = outer.with(from.names());
        this.aggregation = new Aggregation(queries.columns(), plan);
        var aggregating = new ExpressionAnalyzer.Aggregating(aggregation, argumentScope);
        this.groupBy = new GroupBy(queries.columns(), plan);
        this.windowing = new Windowing(queries.columns());
        this.namedWindows = new NamedWindows(syntax.windows());
        var arguments = new ExpressionAnalyzer(queries, rowScope, WINDOW_ARGUMENTS, aggregating);
        this.list = new SelectList(
                queries.columns(),
                new ExpressionAnalyzer(queries, rowScope, "the SELECT list", aggregating)
                        .with(new ExpressionAnalyzer.Windows(windowing, namedWindows, arguments)),
                aggregation,
                windowing);
    }

    static Rowset analyze(QueryAnalyzer queries, Select syntax, List<OrderItem> orderBy, Scope outer) {
        Source from = syntax.from() == null ? Source.NONE : FromClause.analyze(queries, syntax.from(), outer);
        SelectAnalyzer select = new SelectAnalyzer(queries, syntax, from, outer);
        select.addItems(syntax.from() == null ? null : from.names());
        return select.analyze(orderBy, List.of());
    }

    /** Starts on a pipe operator. Its caller can check the {@link #items} before it calls {@link #finish}. */
    static SelectAnalyzer overPipe(QueryAnalyzer queries, Select syntax, Source input, Scope outer) {
        SelectAnalyzer select = new SelectAnalyzer(queries, syntax, input, outer);
        select.addItems(input.names());
        if (syntax.groupBy() == null && select.aggregates()) {
            throw SqlException.invalid("Of the pipe operators, only AGGREGATE takes aggregate functions")
                    .at(syntax.span())
                    .hint("Write |> AGGREGATE, or add OVER () to keep every row.");
        }
        return select;
    }

    List<SelectItem> items() {
        return list.items();
    }

    /** @param carried columns of the input that the plan is to keep beside the items */
    Rowset finish(List<Column> carried) {
        return analyze(List.of(), carried);
    }

    private void addItems(@Nullable Namespace starred) {
        Hints.refuse(syntax.hints(), "SELECT");
        for (Select.Item item : syntax.items()) {
            if (item instanceof Select.Star star && queries.inliner().isInStrictView()) {
                throw SqlException.invalid("In strict mode, a view cannot select *")
                        .at(star.span())
                        .hint("List the columns.");
            }
            list.add(item, starred, queries.inliner()::noteStar);
        }
    }

    private Rowset analyze(List<OrderItem> orderItems, List<Column> carried) {
        if (syntax.where() != null) {
            var aliases = new Scope.OutOfReach(
                    name -> list.items().stream().anyMatch(item -> name.is(item.name())),
                    "WHERE is evaluated before the SELECT list, and cannot see its aliases.",
                    "Repeat the expression, or filter in an outer query.");
            var where = new ExpressionAnalyzer(queries, rowScope.without(aliases), "the WHERE clause");
            plan = new Plan.Filter(plan, where.condition(syntax.where(), "The WHERE clause"));
        }
        compute(list.rowStructs());
        groupBy = new GroupBy(queries.columns(), plan);
        if (syntax.groupBy() != null) {
            groupBy.analyze(syntax.groupBy(), list, new ExpressionAnalyzer(queries, rowScope, "GROUP BY"));
        }
        Expression having = syntax.having() == null ? Literal.TRUE : analyzeHaving(syntax.having());
        Expression qualify = syntax.qualify() == null ? Literal.TRUE : analyzeQualify(syntax.qualify());
        List<Column> outputs = Lists.map(list.items(), SelectItem::output);
        Windowing orderWindows = syntax.distinct() ? windowing.later() : windowing;
        OrderBy orderBy = OrderBy.analyze(
                orderItems,
                outputs,
                withWindows(
                        "the ORDER BY of a query that does not aggregate",
                        (item, _) -> item.output(),
                        aggregates(),
                        orderWindows));

        if (aggregates()) {
            plan = groupBy.over(plan, aggregation);
            grouping = groupBy.grouping();
            recomputeStructs(grouping);
        }
        filterGroups(having);
        computeWindows(qualify);
        List<Assignment> assignments = Lists.map(list.items(), this::assignment);
        orderBy = orderBy.map(this::grouped);
        List<SortKey> order = aggregates() || syntax.distinct() || !windowing.isEmpty() ? List.of() : from.order();
        // DISTINCT must know every column that it loses, to refuse an ORDER BY that reads one.
        List<Column> kept =
                syntax.distinct() ? plan.outputs() : Lists.concat(carried, Lists.map(order, SortKey::column));
        project(assignments, Lists.concat(orderBy.values(), kept));
        if (syntax.distinct()) {
            orderBy = distinct(assignments, orderBy, orderWindows);
        }
        Rowset rows = new Rowset(plan, Lists.map(list.items(), SelectItem::toOutput), false, order);
        return shape(orderBy.sort(rows, queries.columns()));
    }

    private boolean aggregates() {
        return syntax.groupBy() != null || !aggregation.isEmpty();
    }

    private Expression analyzeHaving(Expr condition) {
        Expression having =
                withAliases("HAVING", this::aliasBeforeWindows, true).condition(condition, "The HAVING clause");
        if (!aggregates()) {
            throw SqlException.invalid("HAVING needs GROUP BY or an aggregate function")
                    .at(condition.span())
                    .hint("WHERE filters rows that are not grouped.");
        }
        return having;
    }

    private Expression analyzeQualify(Expr condition) {
        Expression qualify =
                withWindows("QUALIFY", this::aliasInFilter, true, windowing).condition(condition, "The QUALIFY clause");
        if (windowing.isEmpty()) {
            throw SqlException.invalid("QUALIFY needs a window function, in itself or in the SELECT list")
                    .at(condition.span())
                    .hint("WHERE and HAVING filter rows and groups.");
        }
        return qualify;
    }

    private ExpressionAnalyzer withWindows(
            String clause,
            BiFunction<SelectItem, Span, Expression> meaning,
            boolean allowsAggregates,
            Windowing calls) {
        ExpressionAnalyzer arguments = withAliases(WINDOW_ARGUMENTS, this::aliasBeforeWindows, allowsAggregates);
        return withAliases(clause, meaning, allowsAggregates)
                .with(new ExpressionAnalyzer.Windows(calls, namedWindows, arguments));
    }

    /** An analyzer for a clause in which the SELECT list's names hide those of FROM. */
    private ExpressionAnalyzer withAliases(
            String clause, BiFunction<SelectItem, Span, Expression> meaning, boolean allowsAggregates) {
        var aggregating = new ExpressionAnalyzer.Aggregating(
                aggregation, argumentScope.with(list.aliases(this::aliasInAggregate)));
        return new ExpressionAnalyzer(
                queries, rowScope.with(list.aliases(meaning)), clause, allowsAggregates ? aggregating : null);
    }

    private Expression aliasBeforeWindows(SelectItem item, Span use) {
        refuseWindow(item, use);
        return aliasInFilter(item, use);
    }

    private static void refuseWindow(SelectItem item, Span use) {
        if (item.windows()) {
            throw SqlException.invalid(item.name() + " holds a window function, which is not yet computed here")
                    .at(use)
                    .hint("QUALIFY filters on window functions. For anything else, use an outer query.");
        }
    }

    /** An item is repeated where it can be, so that it raises no error for a row that the filter rejects. */
    private Expression aliasInFilter(SelectItem item, Span use) {
        if (ExpressionMap.isRepeatable(item.value())) {
            return copyOf(item, use);
        }
        earlyItems.add(item);
        return item.output();
    }

    private Expression aliasInAggregate(SelectItem item, Span use) {
        refuseWindow(item, use);
        if (item.aggregates()) {
            throw SqlException.invalid("Aggregate functions cannot be nested")
                    .at(use)
                    .because("Here " + item.name() + " names an item of the SELECT list, which is itself an aggregate.")
                    .hint("Use the name alone, or qualify a column of that name with its table.");
        }
        return groupBy.overRows(copyOf(item, use));
    }

    private Expression copyOf(SelectItem item, Span use) {
        return queries.copier()
                .copy(item.value(), item.span().end() - item.span().start(), use);
    }

    /** A struct before {@code .*} is computed for each row. If it reads only keys, each group can have it too. */
    private void recomputeStructs(Grouping groups) {
        List<Assignment> structs = new ArrayList<>();
        for (Assignment struct : list.rowStructs()) {
            Expression value = groups.rewrite(struct.value());
            if (groups.lostColumnOf(value).isEmpty() && !Expressions.isVolatile(value)) {
                Column column = queries.columns().copyOf(struct.column());
                structs.add(new Assignment(column, queries.copier().copy(value, 0, syntax.span())));
                groups.add(struct.column(), column);
            }
        }
        compute(structs);
    }

    private void filterGroups(Expression having) {
        computeEarly(list.groupStructs(), Lists.filter(earlyItems, item -> !item.windows()));
        if (syntax.having() != null) {
            plan = new Plan.Filter(plan, grouped(having, syntax.having().span()));
        }
    }

    private void computeWindows(Expression qualify) {
        plan = windowing.over(plan, this::grouped);
        computeEarly(list.windowStructs(), Lists.filter(earlyItems, SelectItem::windows));
        if (syntax.qualify() != null) {
            plan = new Plan.Filter(plan, grouped(qualify, syntax.qualify().span()));
        }
    }

    private void computeEarly(List<Assignment> structs, List<SelectItem> items) {
        compute(Lists.map(structs, struct -> new Assignment(struct.column(), grouped(struct.value(), syntax.span()))));
        compute(Lists.map(items, this::assignment));
        items.forEach(item -> item.computedAs(item.output()));
    }

    private Assignment assignment(SelectItem item) {
        return new Assignment(item.output(), grouped(item.value(), item.span()));
    }

    /** The expression as it is evaluated for a group, if the query aggregates. */
    private Expression grouped(Expression expression, Span span) {
        if (grouping == null) {
            return expression;
        }
        return rewritten(
                grouping,
                expression,
                span,
                "is neither grouped nor aggregated",
                "Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.");
    }

    /** Merges equal rows, and returns the order in terms of what is left. */
    private OrderBy distinct(List<Assignment> assignments, OrderBy orderBy, Windowing orderWindows) {
        Grouping kept = new Grouping(plan);
        for (int i = 0; i < assignments.size(); i++) {
            Assignment assignment = assignments.get(i);
            Capability.GROUPING.require(
                    assignment.column().type(),
                    "SELECT DISTINCT",
                    list.items().get(i).span());
            kept.add(assignment.value(), assignment.column());
        }
        plan = new Plan.Aggregate(plan, Lists.map(assignments, Assignment::column), List.of());
        BiFunction<Expression, Span, Expression> visible = (value, span) -> rewritten(
                kept,
                value,
                span,
                "is not visible after SELECT DISTINCT",
                "Add it to the SELECT list, or use GROUP BY.");
        plan = orderWindows.over(plan, (value, span) -> visible.apply(grouped(value, span), span));
        return orderBy.map(visible);
    }

    private Expression rewritten(Grouping merge, Expression expression, Span span, String fault, String hint) {
        Expression rewritten = merge.rewrite(expression);
        Optional<Column> lost = merge.lostColumnOf(rewritten);
        if (lost.isPresent()) {
            Optional<Scope.Reference> use = rowScope.referenceTo(lost.get(), span);
            throw SqlException.invalid("Column "
                            + use.map(Scope.Reference::text).orElse(lost.get().name()) + " " + fault)
                    .at(use.map(Scope.Reference::span).orElse(span))
                    .hint(hint);
        }
        return rewritten;
    }

    /** Computes the items, and keeps beside them only the columns that {@code later} reads. */
    private void project(List<Assignment> items, List<Expression> later) {
        Set<Column> needed = new HashSet<>();
        later.forEach(expression -> Expressions.addColumns(expression, needed));
        items.forEach(item -> needed.remove(item.column()));
        List<Column> kept = Lists.filter(plan.outputs(), needed::contains);
        plan = new Plan.Project(plan, Lists.concat(items, Lists.map(kept, Assignment::identity)));
    }

    private void compute(List<Assignment> assignments) {
        if (!assignments.isEmpty()) {
            plan = Plan.Project.adding(plan, assignments);
        }
    }

    /** Makes one value of each row, if the SELECT says AS STRUCT or AS VALUE. That comes after DISTINCT and ORDER BY. */
    private Rowset shape(Rowset rows) {
        List<Rowset.Output> outputs = rows.outputs();
        return switch (syntax.shape()) {
            case COLUMNS -> rows;
            case AS_VALUE -> {
                if (outputs.size() != 1) {
                    throw SqlException.invalid("SELECT AS VALUE takes one column, not " + outputs.size())
                            .at(outputs.get(1).operand().span())
                            .hint("SELECT AS STRUCT makes one value of several.");
                }
                Rowset.Output only = outputs.getFirst();
                yield new Rowset(
                        rows.plan(), List.of(new Rowset.Output("", only.column(), only.operand())), true, rows.order());
            }
            case AS_STRUCT -> {
                Operand struct = Operand.Struct.of(
                        Lists.map(outputs, Rowset.Output::name),
                        Lists.map(outputs, Rowset.Output::operand),
                        syntax.span());
                Column column = queries.columns().create("struct", struct.type());
                yield new Rowset(
                        Plan.Project.adding(rows.plan(), List.of(new Assignment(column, struct.expression()))),
                        List.of(new Rowset.Output("", column, struct.readFrom(column))),
                        true,
                        rows.order());
            }
        };
    }
}
