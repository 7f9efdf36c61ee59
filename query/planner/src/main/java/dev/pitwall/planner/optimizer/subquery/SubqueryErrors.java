package dev.pitwall.planner.optimizer.subquery;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.ScalarSubquery;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.optimizer.query.Query;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lets one IFERROR or SAFE. call catch the errors of its subqueries. A join runs for all rows at once, so its error
 * belongs to none. So other subqueries first find out whether one would fail, a node at a time from the bottom up, and
 * it runs only for the rows where it would not. For the others a plain error takes its place.
 */
final class SubqueryErrors {
    /** With SAFE., these are NULL only if they fail or have no value to work on. */
    private static final Set<String> CHECKED_AGGREGATES = Set.of("SUM", "AVG");

    private final Query query;

    /** What is computed ahead of the attempt, and cannot fail. */
    private final List<Assignment> bound = new ArrayList<>();

    SubqueryErrors(Query query) {
        this.query = query;
    }

    /** The expression with a copy of each shared plan that may fail in place of its scan, as far as that can be. */
    Expression unshared(Expression expression) {
        Expression parts = Expressions.mapChildren(expression, this::unshared);
        return parts instanceof Subquery subquery ? Expressions.withPlan(subquery, unshared(subquery.plan())) : parts;
    }

    /** An expression equal to IFERROR of the two, whose attempt holds no subquery. */
    Expression caught(Expression attempt, Expression fallback) {
        Expression result = new IfError(hoisted(attempt), fallback);
        for (Assignment binding : bound.reversed()) {
            result = new Let(binding.column(), binding.value(), result);
        }
        return result;
    }

    private Plan unshared(Plan plan) {
        if (!(plan instanceof Plan.SharedScan scan)) {
            return Plans.mapExpressions(Plans.mapInputs(plan, this::unshared), this::unshared);
        }
        Plan copy = unshared(query.copy(Plan.Project.keeping(query.shared(scan.id()), scan.sources())));
        if (!Plans.isFallible(copy) || !isCheckable(copy)) {
            return scan;
        }
        List<Column> sources = copy.outputs();
        return new Plan.Project(
                copy,
                IntStream.range(0, sources.size())
                        .mapToObj(i -> new Assignment(scan.outputs().get(i), sources.get(i)))
                        .toList());
    }

    private Expression hoisted(Expression expression) {
        if (!SubqueryLowering.hasSubquery(expression)) {
            return expression;
        }
        return switch (expression) {
            case Let let ->
                withValue(
                        let.value(),
                        value -> hoisted(
                                Expressions.rename(let.body(), each -> each.equals(let.variable()) ? value : each)));
            case InSubquery in -> withValue(in.value(), value -> resultOf(new InSubquery(value, in.plan())));
            case Subquery subquery -> resultOf(subquery);
            default -> Expressions.mapChildren(expression, this::hoisted);
        };
    }

    /** Computes a value that subqueries read, and holds its error back until the body's turn. */
    private Expression withValue(Expression value, Function<Column, Expression> body) {
        Column box = bind(boxed(List.of(hoisted(value))));
        return failingIf(new IsNull(box), body.apply(bind(new Expression.GetField(box, 0))));
    }

    private Expression resultOf(Subquery subquery) {
        Plan rows = subquery.plan();
        if (Plans.isFallible(rows) && !isCheckable(rows)) {
            throw SqlException.unsupported("Catching the errors of this subquery")
                    .because(
                            "It holds a function such as RAND, or a recursion, or an aggregate other than SUM and AVG, that may fail.")
                    .hint("Move IFERROR or SAFE. into the subquery, around the expression that may fail.");
        }
        if (subquery instanceof ScalarSubquery && !RowBounds.atMostOne(rows)) {
            // Counting the rows of one run, and taking the value from that run, is right for a volatile one too.
            return onlyValueOf(rows);
        }
        Column failed = bind(fails(rows, false));
        return failingIf(failed, bind(Case.of(failed, Literal.nullOf(subquery.type()), subquery)));
    }

    private Expression onlyValueOf(Plan rows) {
        Column value = rows.outputs().getFirst();
        List<AggregateCall> calls = List.of(call("COUNT", List.of()), call("ANY_VALUE", List.of(value)));
        Expression pair = struct(Lists.map(calls, AggregateCall::output));
        Plan summary = new Plan.Project(
                new Aggregate(new Plan.Limit(rows, 0, 2), List.of(), calls),
                List.of(new Assignment(query.columns().create("", pair.type()), pair)));
        Expression found = resultOf(new ScalarSubquery(summary));
        return failingIf(isMoreThan(new Expression.GetField(found, 0), 1), new Expression.GetField(found, 1));
    }

    /** Each test runs only if those before it, which cover the nodes that it reads, have found no error. */
    private Expression fails(Plan plan, boolean single) {
        List<Plan> faults = new ArrayList<>();
        addFaults(plan, faults);
        if (single) {
            faults.add(new Plan.Limit(plan, 1, 1));
        }
        return faults.isEmpty()
                ? Literal.FALSE
                : new Case(
                        Lists.map(faults, rows -> new Expression.When(new Exists(query.copy(rows)), Literal.TRUE)),
                        Literal.FALSE);
    }

    /** Adds, for each node that may fail, a plan of the rows on which it would. */
    private void addFaults(Plan plan, List<Plan> faults) {
        if (plan instanceof DependentJoin join) {
            addFaults(join.left(), faults);
            Expression fails = fails(new Filter(join.right(), join.condition()), join.kind() == JoinKind.SINGLE);
            faults.add(new Filter(join.left(), Case.of(join.guard(), fails, Literal.FALSE)));
            return;
        }
        Plans.inputs(plan).forEach(input -> addFaults(input, faults));
        switch (plan) {
            case Filter filter -> addFaultsOfTest(filter.input(), filter.condition(), faults);
            case Join join ->
                addFaultsOfTest(
                        new Join(JoinKind.INNER, join.left(), join.right(), Literal.TRUE), join.condition(), faults);
            case Aggregate aggregate ->
                Lists.filter(aggregate.calls(), call -> call.function().fallible())
                        .forEach(call -> faults.add(overflows(aggregate, call)));
            case Plan.Window window ->
                Lists.filter(window.calls(), WindowCall::fallible).forEach(call -> faults.add(overflows(window, call)));
            case Plan.Unary node -> addFaultsOfValues(node.input(), Plans.expressions(node), faults);
            default -> {}
        }
    }

    private static void addFaultsOfTest(Plan input, Expression condition, List<Plan> faults) {
        List<Expression> conjuncts = Expressions.conjuncts(condition);
        Plan reached = Plans.filtered(input, Lists.filter(conjuncts, each -> !Expressions.isFallible(each)));
        addFaultsOfValues(reached, List.of(Expressions.and(Lists.filter(conjuncts, Expressions::isFallible))), faults);
    }

    private static void addFaultsOfValues(Plan input, List<Expression> values, List<Plan> faults) {
        List<Expression> fallible = Lists.filter(values, Expressions::isFallible);
        if (!fallible.isEmpty()) {
            faults.add(new Filter(input, new IsNull(boxed(fallible))));
        }
    }

    private Plan overflows(Aggregate aggregate, AggregateCall call) {
        AggregateCall count = call("COUNT", call.arguments());
        List<AggregateCall> calls = List.of(
                new AggregateCall(
                        call.output(),
                        FunctionLibrary.safe(call.function()),
                        call.arguments(),
                        call.filter(),
                        call.distinct(),
                        call.order(),
                        call.limit()),
                new AggregateCall(
                        count.output(),
                        count.function(),
                        count.arguments(),
                        call.filter(),
                        false,
                        List.of(),
                        AggregateCall.NO_LIMIT));
        return lacking(new Aggregate(aggregate.input(), aggregate.keys(), calls), call.output(), count.output());
    }

    private Plan overflows(Plan.Window window, WindowCall call) {
        AggregateCall count = call("COUNT", call.arguments());
        AggregateFunction safe = FunctionLibrary.safe(((WindowCall.Aggregate) call.callee()).function());
        List<WindowCall> calls = List.of(
                new WindowCall(
                        call.output(), new WindowCall.Aggregate(safe), call.arguments(), call.filter(), call.frame()),
                new WindowCall(
                        count.output(),
                        new WindowCall.Aggregate(count.function()),
                        call.arguments(),
                        call.filter(),
                        call.frame()));
        return lacking(
                new Plan.Window(window.input(), window.partition(), window.order(), calls),
                call.output(),
                count.output());
    }

    /** The rows that have no result although they counted some values. */
    private static Plan lacking(Plan rows, Column result, Column count) {
        return new Filter(rows, Expressions.and(new IsNull(result), isMoreThan(count, 0)));
    }

    private static boolean isCheckable(Plan plan) {
        return !Plans.isVolatile(plan)
                && !Plans.contains(plan, node -> switch (node) {
                    case Aggregate aggregate ->
                        aggregate.calls().stream()
                                .map(AggregateCall::function)
                                .anyMatch(function ->
                                        function.fallible() && !CHECKED_AGGREGATES.contains(function.name()));
                    case Plan.Window window ->
                        window.calls().stream()
                                .anyMatch(call -> call.fallible()
                                        && !CHECKED_AGGREGATES.contains(
                                                call.callee().name()));
                    case Plan.Recursion recursion -> Plans.isFallible(recursion.step());
                    default -> false;
                });
    }

    private AggregateCall call(String name, List<Column> arguments) {
        AggregateFunction function = FunctionLibrary.aggregate(name, Lists.map(arguments, Column::type));
        return new AggregateCall(query.columns().create("", function.resultType()), function, arguments);
    }

    private Column bind(Expression value) {
        bound.add(new Assignment(query.columns().create("", value.type()), value));
        return bound.getLast().column();
    }

    /** A struct of the values, or NULL if one fails. */
    private static Expression boxed(List<Expression> values) {
        Expression struct = struct(values);
        return new IfError(struct, Literal.nullOf(struct.type()));
    }

    private static Expression struct(List<Expression> values) {
        return new Expression.MakeStruct(
                values, new StructType(Lists.map(values, value -> new Field("", value.type()))));
    }

    private static Expression isMoreThan(Expression count, long bound) {
        return new Expression.Compare(Relation.GREATER, count, Literal.of(bound));
    }

    private static Expression failingIf(Expression failed, Expression value) {
        Expression message = new Literal(ScalarType.STRING, Utf8.of("A subquery failed"));
        Expression failure = new Expression.Call(
                FunctionLibrary.scalar("ERROR", List.of(message.type())), List.of(message), value.type());
        return Case.of(failed, failure, value);
    }
}
