package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A table of WITH RECURSIVE, while its query is analyzed. If that is a UNION, the last input may read the table itself,
 * whose columns the inputs before it have settled.
 */
final class RecursiveTable {
    private final Query.WithTable syntax;
    private final ColumnFactory columns;
    private @Nullable Rowset base;
    private Plan.@Nullable PreviousRound read;

    RecursiveTable(Query.WithTable syntax, ColumnFactory columns) {
        this.syntax = syntax;
        this.columns = columns;
    }

    Query.WithTable syntax() {
        return syntax;
    }

    /** Whether this is the union in which the table may read itself. */
    boolean isDefinedBy(SetOperation union) {
        QueryBody body = syntax.query();
        while (body instanceof Query query && query.orderBy().isEmpty() && query.limit() == null) {
            body = query.body();
        }
        return union.operator() == SetOperation.Operator.UNION && body.span().equals(union.span());
    }

    Rowset analyze(QueryAnalyzer queries, SetOperation union, Scope outer) {
        Function<QueryBody, SetOperations.Input> analysis =
                body -> new SetOperations.Input(queries.analyzeBody(body, outer), body.span());
        List<SetOperations.Input> inputs =
                Lists.map(union.inputs().subList(0, union.inputs().size() - 1), analysis);
        Rowset start = inputs.size() == 1 ? inputs.getFirst().rows() : SetOperations.combine(queries, union, inputs);
        base = start;
        SetOperations.Input step = analysis.apply(union.inputs().getLast());
        if (read == null) {
            return SetOperations.combine(queries, union, Lists.concat(inputs, List.of(step)));
        }
        step = union.byName() == null ? step : inOrderOf(start, step, union.byName(), union.span());
        checkStep(union, start, step, read);
        Projection coerced = new Projection(columns, step.rows().plan());
        List<Column> stepColumns = new ArrayList<>();
        for (Rowset.Output output : step.rows().outputs()) {
            Type type = start.columns().get(stepColumns.size()).type();
            if (union.distinct()) {
                Capability.GROUPING.require(type, "UNION DISTINCT", union.span());
            }
            String subject = "Like the start of the recursion, column " + (stepColumns.size() + 1);
            stepColumns.add(
                    coerced.add("next", queries.analysis().coercion().require(output.operand(), type, subject)));
        }
        List<Rowset.Output> outputs = copies(start, union.span());
        Plan plan = new Plan.Recursion(
                read.id(),
                start.plan(),
                coerced.over(step.rows().plan()),
                Lists.map(outputs, Rowset.Output::column),
                List.of(start.columns(), stepColumns),
                union.distinct());

        return new Rowset(plan, outputs, start.valueTable(), List.of());
    }

    /** The table's use of itself. */
    Rowset read(Span use) {
        if (base == null || read != null) {
            throw SqlException.invalid(syntax.name().text() + " cannot read itself here")
                    .at(use)
                    .because("A recursive table is a UNION whose last query, and no other, reads the table once.");
        }
        List<Rowset.Output> outputs = copies(base, use);
        read = new Plan.PreviousRound(outputs.getFirst().column().id(), Lists.map(outputs, Rowset.Output::column));
        return new Rowset(read, outputs, base.valueTable(), List.of());
    }

    private List<Rowset.Output> copies(Rowset rows, Span use) {
        return Lists.map(
                rows.outputs(), output -> new Rowset.Output(output.name(), columns.copyOf(output.column()), use));
    }

    /** The step has already read the table with the start's columns, so matching by name must leave those as they are. */
    private SetOperations.Input inOrderOf(
            Rowset start, SetOperations.Input step, SetOperation.ByName byName, Span span) {
        List<Rowset> aligned = new NameMatching(
                        byName, "a recursive UNION", List.of(new SetOperations.Input(start, span), step))
                .aligned(columns);
        if (!aligned.getFirst().columns().equals(start.columns())) {
            throw SqlException.invalid(
                            "BY NAME in a recursive UNION must keep the first query's columns, in their order")
                    .at(span);
        }
        return new SetOperations.Input(aligned.getLast(), step.span());
    }

    private void checkStep(SetOperation union, Rowset start, SetOperations.Input step, Plan previous) {
        Hints.refuse(union.hints(), "a recursive UNION");

        if (step.rows().outputs().size() != start.outputs().size()) {
            throw SqlException.invalid("The queries in a recursive UNION have different numbers of columns")
                    .at(step.span());
        }
        if (!readsRowByRow(step.rows().plan(), previous)) {
            throw SqlException.invalid(syntax.name().text() + " cannot read itself in this way")
                    .at(step.span())
                    .because(
                            "Each round sees only the rows of the last. So the table cannot be in a subquery or inner WITH"
                                    + " table, on the optional side of an outer join, or under an aggregate, a window, ORDER BY or LIMIT.");
        }
    }

    /** Whether the plan gives the same rows for the table's rounds one by one as it would for all of them at once. */
    private static boolean readsRowByRow(Plan plan, Plan previous) {
        List<Plan> inputs = switch (plan) {
            case Plan.Filter _, Plan.Project _, Plan.Unnest _, Plan.Union _ -> Plans.inputs(plan);
            case Plan.DependentJoin join -> List.of(join.left());
            case Plan.Join join when join.kind() == JoinKind.INNER -> Plans.inputs(join);
            case Plan.Join join when join.kind() == JoinKind.RIGHT -> List.of(join.right());
            case Plan.Join join when join.kind() != JoinKind.FULL -> List.of(join.left());
            default -> List.of();
        };
        return previous.equals(plan) || inputs.stream().anyMatch(input -> readsRowByRow(input, previous));
    }
}
