package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.DefinedFunction;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer.Aggregating;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.Parameter;
import dev.pitwall.sql.tree.Definition.TableParameter;
import dev.pitwall.sql.tree.Definition.ValueParameter;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call of a function that is written in SQL: binds its arguments, and analyzes its body in its place. */
final class Routines implements DefinedFunction {
    private final Inliner inliner;
    private final QueryAnalyzer root;
    private final Definition.Routine routine;
    private final Span use;
    private final ParameterList parameters;
    private final BodyArguments values = new BodyArguments();

    /** The arguments of an aggregate function that differ from row to row. */
    private final BodyArguments aggregated = new BodyArguments();

    Routines(Inliner inliner, Definition.Routine routine, Span use) {
        this.use = use;
        this.inliner = inliner;
        this.root = inliner.root();
        this.routine = routine;
        this.parameters = new ParameterList(routine, use);
    }

    @Override
    public Definition.Routine definition() {
        return routine;
    }

    @Override
    public Expression scalar(ExpressionAnalyzer caller, Expr.Call call) {
        List<Assignment> bound = new ArrayList<>();
        parameters.match(call.arguments(), call.namedArguments()).forEach((parameter, syntax) -> {
            Expression value = argument(caller, parameter, syntax);
            boolean settled = value.type() instanceof ScalarType && !Expressions.isVolatile(value);
            bind(parameter, settled ? folded(value) : value, bound);
        });
        Expression result = inliner.inline(frame(), use, () -> result(null));
        if (call.safe()) {
            result = new Expression.IfError(result, Literal.nullOf(result.type()));
        }
        for (Assignment binding : bound.reversed()) {
            result = new Expression.Let(binding.column(), binding.value(), result);
        }
        return result;
    }

    @Override
    public Expression aggregate(ExpressionAnalyzer caller, Aggregating site, Expr.Call call) {
        Aggregation aggregation = site.aggregation();
        Expr where = call.modifiers().where();
        Expression wanted = where == null
                ? null
                : aggregation.computeFirst("wanted", caller.condition(where, "The WHERE of an aggregate function"));
        parameters.match(call.arguments(), call.namedArguments()).forEach((parameter, syntax) -> {
            long copiedBefore = root.copier().copiedChars();
            Expression value = argument(caller, parameter, syntax);
            Span span = syntax.map(Expr::span).orElse(use);
            if (isAggregated(parameter)) {
                Expression guarded = wanted == null || !Expressions.isFallible(value)
                        ? value
                        : Expression.Case.of(wanted, value, Literal.nullOf(value.type()));
                aggregated.put(
                        parameter, aggregation.computeFirst(parameter.name().text(), guarded));
            } else if (Expressions.columnsOf(value).isEmpty()) {
                values.put(parameter, root.analysis().fold(value, parameters.subject(parameter), use));
            } else if (inliner.arguments().settle(value)) {
                long chars = span.end() - span.start() + root.copier().copiedChars() - copiedBefore;
                values.put(parameter, value, mention -> root.copier().copy(value, chars, mention));
            } else {
                throw SqlException.invalid(parameters.subject(parameter) + " must be a constant")
                        .at(span)
                        .because("It is declared NOT AGGREGATE.");
            }
        });
        return inliner.inline(frame(), use, () -> result(aggregatingInto(aggregation, wanted)));
    }

    /**
     * @param scope the names that the arguments may correlate with
     * @param piped the first table argument, if the call does not list it
     */
    Rowset table(QueryAnalyzer caller, FromItem.TableFunction call, Scope scope, @Nullable Rowset piped) {
        List<Expr> positional = new ArrayList<>(call.arguments());
        int place = piped == null ? -1 : parameters.pipedPlace(positional.size());
        if (piped != null) {
            positional.add(place, new Expr.NullLiteral(use)); // It only keeps the place.
        }
        var analyzer = new ExpressionAnalyzer(caller, scope, "the arguments of a table function");
        List<Assignment> bound = new ArrayList<>();
        parameters.match(positional, call.namedArguments()).forEach((parameter, syntax) -> {
            if (!(parameter instanceof TableParameter table)) {
                bindForTable(parameter, folded(argument(analyzer, parameter, syntax)), bound);
            } else if (piped != null && parameter.equals(routine.parameters().get(place))) {
                // How much of the text and of the copies so far is the input's is not known, so all of it counts.
                bindTable(table, piped, use.start() + root.copier().copiedChars(), use);
            } else if (syntax.orElseThrow() instanceof Expr.ScalarSubquery(Query query, Span span)) {
                long copiedBefore = root.copier().copiedChars();
                Rowset rows = caller.analyze(query, scope);
                bindTable(table, rows, span.end() - span.start() + root.copier().copiedChars() - copiedBefore, span);
            } else {
                throw SqlException.invalid(parameters.subject(parameter) + " must be a table")
                        .at(syntax.orElseThrow().span())
                        .hint("Write TABLE name, or a query in parentheses.");
            }
        });
        Rowset rows = inliner.inline(frame(), use, this::rows);
        if (bound.isEmpty()) {
            return rows;
        }
        Plan plan = new Plan.DependentJoin(
                JoinKind.INNER, new Plan.Project(Plan.Rows.ONE, bound), rows.plan(), Literal.TRUE);
        return new Rowset(plan, rows.outputs(), rows.valueTable(), List.of());
    }

    /** Analyzes the body with arguments of unknown value, unless their types are unknown too. */
    void check(Consumer<Inliner.Frame> enter) {
        if (routine.parameters().stream().anyMatch(Parameter::templated)) {
            return;
        }
        for (Parameter parameter : routine.parameters()) {
            if (parameter instanceof TableParameter table) {
                values.putTable(table, _ -> Shapes.empty(root.columns(), table.columns()));
            } else if (parameter instanceof ValueParameter value && value.type() != null) {
                // Not a literal, which some functions would look into.
                Expression unknown =
                        new Expression.Coalesce(List.of(Literal.nullOf(value.type()), Literal.nullOf(value.type())));
                (isAggregated(parameter) ? aggregated : values).put(parameter, unknown);
            }
        }
        enter.accept(frame());
        for (Parameter parameter : routine.parameters()) {
            if (parameter instanceof ValueParameter value && value.fallback() != null) {
                fallback(value, value.fallback());
            }
        }
        switch (routine.kind()) {
            case TABLE_FUNCTION -> rows();
            case AGGREGATE_FUNCTION -> result(aggregatingInto(new Aggregation(root.columns(), Plan.Rows.ONE), null));
            default -> result(null);
        }
    }

    private Inliner.Frame frame() {
        return new Inliner.Frame(routine, values);
    }

    private Aggregating aggregatingInto(Aggregation aggregation, @Nullable Expression wanted) {
        return new Aggregating(aggregation, values.scope().with(aggregated), wanted);
    }

    private Expression result(@Nullable Aggregating aggregating) {
        Definition.Function function = (Definition.Function) routine;
        Scope scope = values.scope()
                .without(new Scope.OutOfReach(
                        name -> aggregated.all().stream().anyMatch(name::is),
                        "The argument has a value for each row, so it can be read only within an aggregate function.",
                        "If it is the same for all rows, declare it NOT AGGREGATE."));

        Operand body = new ExpressionAnalyzer(root, scope, "the body of a scalar function", aggregating)
                .analyze(function.body());
        Shapes.checkDepth(body.type(), body.span());
        return function.result() == null
                ? body.expression()
                : root.analysis().coercion().require(body, function.result(), "The function's body");
    }

    private Rowset rows() {
        Definition.TableFunction function = (Definition.TableFunction) routine;
        Span span = function.body().span();
        Rowset rows = root.analyze(function.body(), values.scope());
        rows.outputs().forEach(output -> Shapes.checkDepth(output.column().type(), span));
        return Shapes.exposed(root.columns(), Shapes.conformed(root, rows, function.result(), span), List.of(), span);
    }

    private Expression argument(ExpressionAnalyzer caller, Parameter parameter, Optional<Expr> syntax) {
        ValueParameter value = (ValueParameter) parameter;
        return syntax.isPresent()
                ? coerced(caller.analyze(syntax.get()), value)
                : inliner.inline(
                        new Inliner.Frame(routine, new BodyArguments()),
                        use,
                        () -> fallback(value, requireNonNull(value.fallback())));
    }

    private Literal fallback(ValueParameter parameter, Expr syntax) {
        Operand operand = new ExpressionAnalyzer(root, Scope.empty(), "DEFAULT").analyze(syntax);
        return root.analysis().evaluate(coerced(operand, parameter), "DEFAULT", syntax.span());
    }

    private Expression coerced(Operand operand, ValueParameter parameter) {
        return parameter.type() == null
                ? operand.expression()
                : root.analysis().coercion().require(operand, parameter.type(), parameters.subject(parameter));
    }

    /** An argument that takes any work is computed once, by an assignment that is added to {@code bound}. */
    private void bind(Parameter parameter, Expression value, List<Assignment> bound) {
        if (Analysis.isTrivial(value)) {
            values.put(parameter, value);
        } else {
            bound.add(new Assignment(root.columns().create(parameter.name().text(), value.type()), value));
            values.put(parameter, bound.getLast().column());
        }
    }

    /** An argument that reads no outer column is a subplan of one row, so that it does not correlate the body. */
    private void bindForTable(Parameter parameter, Expression value, List<Assignment> bound) {
        if (value instanceof Expression.Constant
                || !Expressions.columnsOf(value).isEmpty()) {
            bind(parameter, value, bound);
            return;
        }
        Column column = root.columns().create(parameter.name().text(), value.type());
        Plan row = new Plan.Project(Plan.Rows.ONE, List.of(new Assignment(column, value)));
        Function<Span, Rowset> reader = root.withTables()
                .reusable(new Rowset(row, List.of(new Rowset.Output("", column, use)), false, List.of()), 0);
        values.put(
                parameter,
                value,
                mention -> new Expression.ScalarSubquery(reader.apply(mention).plan()));
    }

    private void bindTable(TableParameter parameter, Rowset rows, long chars, Span span) {
        // A correlated argument is copied into the body, so nested calls add up their heights.
        Heights.check(rows.plan(), Map.of(), span);
        values.putTable(
                parameter, root.withTables().reusable(Shapes.conformed(root, rows, parameter.columns(), span), chars));
    }

    /** A constant where it can be, which reaches the scans and may stand where the body needs a constant. */
    private Expression folded(Expression value) {
        try {
            return Analysis.isSelfContained(value) ? root.analysis().fold(value, "The argument", use) : value;
        } catch (SqlException _) {
            return value; // Its error is due only if the call is reached.
        }
    }

    private boolean isAggregated(Parameter parameter) {
        return routine.kind() == Definition.Kind.AGGREGATE_FUNCTION
                && parameter instanceof ValueParameter value
                && !value.notAggregate();
    }
}
