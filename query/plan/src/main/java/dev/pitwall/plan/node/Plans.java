package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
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
import dev.pitwall.plan.node.Plan.Unary;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plan.Window;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Walks, questions and rewrites that apply to any plan node. */
public final class Plans {
    private Plans() {}

    public static List<Plan> inputs(Plan plan) {
        return switch (plan) {
            case Scan _, Rows _, SharedScan _, Exchange _, PreviousRound _ -> List.of();
            case Recursion recursion -> List.of(recursion.base(), recursion.step());
            case Unary unary -> List.of(unary.input());
            case Join join -> List.of(join.left(), join.right());
            case DependentJoin join -> List.of(join.left(), join.right());
            case HashJoin join -> List.of(join.left(), join.right());
            case MergeJoin join -> List.of(join.left(), join.right());
            case Union union -> union.inputs();
        };
    }

    /** The same node over other inputs. */
    public static Plan withInputs(Plan plan, List<Plan> inputs) {
        return switch (plan) {
            case Scan _, Rows _, SharedScan _, Exchange _, PreviousRound _ -> plan;
            case Recursion r ->
                new Recursion(r.id(), inputs.get(0), inputs.get(1), r.outputs(), r.sources(), r.distinct());
            case Filter filter -> new Filter(inputs.getFirst(), filter.condition());
            case Project project -> new Project(inputs.getFirst(), project.assignments());
            case Unnest u -> new Unnest(inputs.getFirst(), u.array(), u.element(), u.offset(), u.outer());
            case Aggregate a -> new Aggregate(inputs.getFirst(), a.keys(), a.calls(), a.step());
            case Window w -> new Window(inputs.getFirst(), w.partition(), w.order(), w.calls());
            case Sort sort -> new Sort(inputs.getFirst(), sort.keys());
            case TopN top -> new TopN(inputs.getFirst(), top.keys(), top.count());
            case Limit limit -> new Limit(inputs.getFirst(), limit.offset(), limit.count(), limit.partition());
            case Expand expand -> new Expand(inputs.getFirst(), expand.outputs(), expand.variants());
            case RowId rowId -> new RowId(inputs.getFirst(), rowId.id());
            case Join join -> join.with(inputs.get(0), inputs.get(1), join.condition());
            case DependentJoin j ->
                new DependentJoin(j.kind(), inputs.get(0), inputs.get(1), j.condition(), j.mark(), j.guard());
            case HashJoin j ->
                new HashJoin(j.kind(), inputs.get(0), inputs.get(1), j.keys(), j.residual(), j.mark(), j.outputs());
            case LookupJoin join -> join.with(inputs.getFirst(), join.right(), join.outputs());
            case MergeJoin join -> join.with(inputs.get(0), inputs.get(1), join.outputs());
            case Union union -> new Union(inputs, union.outputs(), union.sources());
        };
    }

    /** Rewrites each input, and returns the same object if none changed. */
    public static Plan mapInputs(Plan plan, UnaryOperator<Plan> rewrite) {
        List<Plan> inputs = inputs(plan);
        List<Plan> rewritten = new ArrayList<>(inputs.size());
        boolean changed = false;
        for (Plan input : inputs) {
            rewritten.add(rewrite.apply(input));
            changed |= rewritten.getLast() != input;
        }
        return changed ? withInputs(plan, rewritten) : plan;
    }

    /** Everything that this node alone evaluates or reads. */
    public static List<Expression> expressions(Plan plan) {
        List<Expression> all = new ArrayList<>();
        switch (plan) {
            case Scan _, Rows _, SharedScan _, Exchange _, RowId _, PreviousRound _ -> {}
            case Recursion recursion -> recursion.sources().forEach(all::addAll);
            case Filter filter -> all.add(filter.condition());
            case Project project -> project.assignments().forEach(assignment -> all.add(assignment.value()));
            case Unnest unnest -> all.add(unnest.array());
            case Aggregate aggregate -> {
                all.addAll(aggregate.keys());
                for (AggregateCall call : aggregate.calls()) {
                    all.addAll(call.inputs());
                    if (call.filter() != null) {
                        all.add(call.filter());
                    }
                }
            }
            case Window window -> {
                window.sortKeys().forEach(key -> all.add(key.column()));
                window.calls().forEach(call -> all.addAll(call.inputs()));
            }
            case Sort sort -> sort.keys().forEach(key -> all.add(key.column()));
            case TopN top -> top.keys().forEach(key -> all.add(key.column()));
            case Limit limit -> all.addAll(limit.partition());
            case Expand expand -> expand.variants().forEach(all::addAll);
            case Join join -> all.add(join.condition());
            case DependentJoin join -> all.addAll(List.of(join.guard(), join.condition()));
            case HashJoin join -> {
                join.keys().forEach(key -> all.addAll(List.of(key.left(), key.right())));
                all.add(join.residual());
            }
            case LookupJoin join -> {
                join.keys().forEach(key -> all.add(key.left()));
                all.add(join.residual());
            }
            case MergeJoin join -> {
                join.keys().forEach(key -> all.addAll(List.of(key.left(), key.right())));
                all.add(join.residual());
            }
            case Union union -> union.sources().forEach(all::addAll);
        }
        return all;
    }

    /** Rewrites the expressions of this node, other than the places where only a column may stand. */
    public static Plan mapExpressions(Plan plan, UnaryOperator<Expression> rewrite) {
        return switch (plan) {
            case Filter(var input, var condition) -> new Filter(input, rewrite.apply(condition));
            case Project(var input, var assignments) ->
                new Project(input, Lists.map(assignments, a -> new Assignment(a.column(), rewrite.apply(a.value()))));
            case Expand(var input, var outputs, var variants) ->
                new Expand(input, outputs, Lists.map(variants, variant -> Lists.map(variant, rewrite)));
            case Join join -> join.with(join.left(), join.right(), rewrite.apply(join.condition()));
            case DependentJoin j ->
                new DependentJoin(
                        j.kind(),
                        j.left(),
                        j.right(),
                        rewrite.apply(j.condition()),
                        j.mark(),
                        rewrite.apply(j.guard()));
            case HashJoin(var kind, var left, var right, var keys, var residual, var mark, var outputs) ->
                new HashJoin(kind, left, right, keys, rewrite.apply(residual), mark, outputs);
            default -> plan;
        };
    }

    /** The columns that this node alone reads. */
    public static Set<Column> readColumns(Plan plan) {
        Set<Column> columns = new LinkedHashSet<>();
        for (Expression expression : expressions(plan)) {
            Expressions.addColumns(expression, columns);
        }
        return columns;
    }

    /** The columns that the plan reads from the queries around it. */
    public static Set<Column> freeColumns(Plan plan) {
        Set<Column> free = readColumns(plan);
        for (Plan input : inputs(plan)) {
            free.addAll(freeColumns(input));
        }
        for (Plan input : inputs(plan)) {
            if (!free.isEmpty()) {
                input.outputs().forEach(free::remove);
            }
        }
        return free;
    }

    /** Whether the test holds for this node or one beneath it, outside the plans of subqueries. */
    public static boolean contains(Plan plan, java.util.function.Predicate<Plan> test) {
        if (test.test(plan)) {
            return true;
        }
        for (Plan input : inputs(plan)) {
            if (contains(input, test)) {
                return true;
            }
        }
        return false;
    }

    /** Visits this node and then those beneath it, outside the plans of subqueries. */
    public static void forEach(Plan plan, Consumer<Plan> visitor) {
        visitor.accept(plan);
        for (Plan input : inputs(plan)) {
            forEach(input, visitor);
        }
    }

    /** The plans of the subqueries in its expressions and in those of its inputs, but not of those within them. */
    public static List<Plan> subqueries(Plan plan) {
        List<Plan> found = new ArrayList<>();
        forEach(plan, node -> expressions(node).forEach(expression -> addSubqueries(expression, found)));
        return found;
    }

    private static void addSubqueries(Expression expression, List<Plan> found) {
        if (expression instanceof Expression.Subquery subquery) {
            found.add(subquery.plan());
        }
        Expressions.children(expression).forEach(child -> addSubqueries(child, found));
    }

    /** Whether it calls a function such as RAND. */
    public static boolean isVolatile(Plan plan) {
        return contains(plan, node -> expressions(node).stream().anyMatch(Expressions::isVolatile));
    }

    /** Whether some data could make it raise an error. */
    public static boolean isFallible(Plan plan) {
        return contains(plan, node -> switch (node) {
            case Aggregate aggregate ->
                aggregate.calls().stream().anyMatch(call -> call.function().fallible());
            case Window window -> window.calls().stream().anyMatch(WindowCall::fallible);
            case Join join when join.kind() == JoinKind.SINGLE -> true;
            case DependentJoin join when join.kind() == JoinKind.SINGLE -> true;
            default -> expressions(node).stream().anyMatch(Expressions::isFallible);
        });
    }

    /** The input with a filter on it, unless there is nothing to test. */
    public static Plan filtered(Plan input, Collection<? extends Expression> conjuncts) {
        Expression condition = Expressions.and(conjuncts);
        return Expression.Literal.TRUE.equals(condition) ? input : new Filter(input, condition);
    }

    /** The input with exactly these columns, in this order. */
    public static Plan restricted(Plan input, List<Column> columns) {
        return input.outputs().equals(columns) ? input : Project.keeping(input, columns);
    }
}
