package dev.pitwall.plan.node;

import static dev.pitwall.plan.expression.ExpressionPrinter.join;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.ExpressionPrinter;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Exchange;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.plan.node.Plan.PreviousRound;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Recursion;
import dev.pitwall.plan.node.Plan.RowId;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.TopN;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes a physical plan for EXPLAIN: its mode, and each fragment as a tree with a line for each operator. */
public final class PlanPrinter {
    private final PhysicalPlan plan;
    private final Function<Plan, String> measurements;
    private final List<String> lines = new ArrayList<>();
    private final Map<Column, String> names = new HashMap<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final ExpressionPrinter expressions = new ExpressionPrinter(this::nameOf);

    private PlanPrinter(PhysicalPlan plan, Function<Plan, String> measurements) {
        this.plan = plan;
        this.measurements = measurements;
    }

    /** @param measurements what EXPLAIN ANALYZE adds to a node's line; empty for nothing */
    public static List<String> print(PhysicalPlan plan, Function<Plan, String> measurements) {
        PlanPrinter printer = new PlanPrinter(plan, measurements);
        printer.lines.add("Mode: " + lowerCase(plan.mode()));
        for (Fragment fragment : plan.fragments()) {
            printer.lines.add("Fragment " + fragment.id() + " [" + (fragment.parallel() ? "parallel" : "single")
                    + (fragment.shared() ? ", shared" : "") + "]");
            printer.tree(fragment.root(), "  ", "  ");
        }
        return printer.lines;
    }

    private void tree(Plan node, String firstPrefix, String prefix) {
        List<String> figures = new ArrayList<>();
        Double estimate = plan.estimatedRows().get(node);
        if (estimate != null) {
            figures.add(String.format(Locale.ROOT, estimate < 1e15 ? "~%,.0f rows" : "~%.1e rows", estimate));
        }
        figures.add(measurements.apply(node));
        figures.removeIf(String::isEmpty);
        lines.add(firstPrefix + describe(node) + (figures.isEmpty() ? "" : "  (" + String.join("; ", figures) + ")"));
        List<Plan> inputs = Plans.inputs(node);
        for (int i = 0; i < inputs.size(); i++) {
            if (inputs.size() == 1) {
                tree(inputs.get(i), prefix, prefix);
            } else {
                tree(inputs.get(i), prefix + "+- ", prefix + (i < inputs.size() - 1 ? "|  " : "   "));
            }
        }
    }

    private String describe(Plan node) {
        return switch (node) {
            case Scan scan -> "Scan " + table(scan);
            case Rows rows -> "Rows " + rows.rows().size() + bracketed(rows.outputs());
            case Exchange exchange -> exchange(exchange);
            case Filter filter -> "Filter " + expressions.print(filter.condition());
            case Project project -> "Project " + join(project.assignments(), ", ", this::assignment);
            case HashJoin j ->
                joinLine(j.keys().isEmpty() ? "Nested-loop" : "Hash", j.kind(), j.mark(), j.keys(), j.residual());
            case LookupJoin j ->
                joinLine("Lookup", j.kind(), j.mark(), j.keys(), j.residual()) + ": " + table(j.right());
            case MergeJoin j -> joinLine("Merge", j.kind(), j.mark(), j.keys(), j.residual());
            case Unnest unnest ->
                (unnest.outer() ? "Left array join " : "Array join ") + nameOf(unnest.array()) + " AS "
                        + nameOf(unnest.element());
            case Aggregate aggregate ->
                "Aggregate" + (aggregate.step() == Aggregate.Step.WHOLE ? "" : " " + lowerCase(aggregate.step()))
                        + clause(" by ", expressions.list(aggregate.keys()))
                        + clause(": ", join(aggregate.calls(), ", ", this::call));
            case Window window ->
                "Window" + clause(" for each ", expressions.list(window.partition()))
                        + clause(" by ", order(window.order())) + ": " + join(window.calls(), ", ", this::call);
            case Sort sort -> "Sort by " + order(sort.keys());
            case TopN top -> "Top " + top.count() + " by " + order(top.keys());
            case Limit limit ->
                "Limit " + limit.count() + (limit.offset() == 0 ? "" : " offset " + limit.offset())
                        + clause(" for each ", expressions.list(limit.partition()));
            case Union union -> "Union all" + bracketed(union.outputs());
            case Recursion recursion ->
                "Recursive union " + (recursion.distinct() ? "distinct" : "all") + bracketed(recursion.outputs());
            case PreviousRound previous -> "Previous round" + bracketed(previous.outputs());
            case Expand expand -> "Expand to " + expand.variants().size() + " variants" + bracketed(expand.outputs());
            case RowId rowId -> "Number rows as " + nameOf(rowId.id());
            case Join _, DependentJoin _, SharedScan _ -> throw new IllegalArgumentException("Not a physical plan");
        };
    }

    private static String index(Scan scan) {
        if (!(scan.table() instanceof KeyedTable keyed)) {
            return "";
        }
        Index index = keyed.indexes().getFirst();
        boolean covers = index.covered().containsAll(scan.ordinals());
        return index.name().isEmpty() ? "" : " by index " + index.name() + (covers ? "" : " with back join");
    }

    private String table(Scan scan) {
        Demand demand = scan.demand();
        return scan.table().name()
                + index(scan)
                + bracketed(scan.outputs())
                + (demand.order() == Demand.Order.ANY ? "" : " " + lowerCase(demand.order()))
                + (demand.isLimited() ? " first " + demand.firstRows() : "")
                + clause(" pushed: ", join(scan.pushed(), " AND ", pushed -> predicate(pushed, scan.table())))
                + clause(
                        " join filters: ",
                        join(scan.joinFilters(), ", ", f -> nameOf(f.column()) + " in F" + f.filterId()));
    }

    private static String predicate(Predicate predicate, Table table) {
        IntFunction<String> name = column -> table.columns().get(column).name();
        return switch (predicate) {
            case Predicate.Compare(int column, var relation, var value) ->
                name.apply(column) + " " + relation.symbol() + " " + ExpressionPrinter.literal(value);
            case Predicate.In(int column, var values) ->
                name.apply(column) + " IN (" + join(values, ", ", ExpressionPrinter::literal) + ")";
            case Predicate.StartsWith(int column, var prefix, boolean isPattern) ->
                name.apply(column)
                        + (isPattern ? " starts like " : " starts with ")
                        + ExpressionPrinter.literal(prefix);
            case Predicate.InRows(var columns, var rows) ->
                "(" + join(columns, ", ", name::apply) + ") IN (" + join(rows, ", ", ExpressionPrinter::literal) + ")";
            case Predicate.IsNull(int column) -> name.apply(column) + " IS NULL";
            case Predicate.IsNotNull(int column) -> name.apply(column) + " IS NOT NULL";
            case Predicate.And(var operands) -> join(operands, " AND ", operand -> predicate(operand, table));
            case Predicate.Or(var operands) -> "(" + join(operands, " OR ", operand -> predicate(operand, table)) + ")";
        };
    }

    private String exchange(Exchange exchange) {
        String how = switch (exchange.distribution()) {
            case Distribution.Gather _ -> "gather";
            case Distribution.Broadcast _ -> "broadcast";
            case Distribution.Hash(var keys) -> "hash(" + expressions.list(keys) + ")";
            case Distribution.Range _ -> "range";
            case Distribution.Any _ -> "any";
        };
        return "Exchange " + how + " from fragment " + exchange.fragment();
    }

    private String joinLine(
            String method, JoinKind kind, @Nullable Column mark, List<JoinKey> keys, Expression residual) {
        List<String> conditions = Lists.map(
                keys,
                key -> nameOf(key.left())
                        + (key.nullsMatch() ? " IS NOT DISTINCT FROM " : " = ")
                        + nameOf(key.right())
                        + (key.filterId() == JoinKey.NO_FILTER ? "" : " [F" + key.filterId() + "]"));
        if (!Expression.Literal.TRUE.equals(residual)) {
            conditions.add(expressions.print(residual));
        }
        return method + " join "
                + lowerCase(kind)
                + (mark == null ? "" : " as " + nameOf(mark))
                + clause(" on ", String.join(" AND ", conditions));
    }

    private String assignment(Assignment assignment) {
        String name = nameOf(assignment.column());
        return assignment.isIdentity() ? name : name + " := " + expressions.print(assignment.value());
    }

    private String call(AggregateCall call) {
        return nameOf(call.output()) + " := " + call.function().name() + "(" + (call.distinct() ? "DISTINCT " : "")
                + (call.arguments().isEmpty() ? "*" : expressions.list(call.arguments()))
                + (call.filter() == null ? "" : " WHERE " + nameOf(call.filter()))
                + clause(" ORDER BY ", order(call.order()))
                + (call.limit() == AggregateCall.NO_LIMIT ? "" : " LIMIT " + call.limit()) + ")";
    }

    private String call(WindowCall call) {
        List<String> arguments = Lists.map(call.arguments(), this::nameOf);
        if (call.callee() instanceof WindowCall.Analytic analytic && analytic.constant() != null) {
            arguments.add(Double.toString(analytic.constant().doubleValue()).replaceFirst("\\.0$", ""));
        }
        return nameOf(call.output()) + " := " + call.callee().name() + "(" + String.join(", ", arguments)
                + (call.filter() == null ? "" : " WHERE " + nameOf(call.filter())) + ")"
                + (call.frame().equals(Frame.WHOLE) ? "" : " " + call.frame());
    }

    private String order(List<SortKey> keys) {
        return join(
                keys,
                ", ",
                key -> nameOf(key.column())
                        + (key.descending() ? " DESC" : "")
                        + (key.nullsFirst() != key.descending()
                                ? ""
                                : key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST"));
    }

    private String bracketed(List<Column> columns) {
        return " [" + expressions.list(columns) + "]";
    }

    /** A column's name, numbered from the second that bears it. */
    private String nameOf(Column column) {
        return names.computeIfAbsent(column, _ -> {
            String name = column.name().isEmpty() ? "expr" : column.name();
            int count = nameCounts.merge(name, 1, Integer::sum);
            return count == 1 ? name : name + "#" + count;
        });
    }

    private static String clause(String introduction, String content) {
        return content.isEmpty() ? "" : introduction + content;
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
