package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer.Aggregating;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.source.Table;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.Parameter;
import dev.pitwall.sql.tree.Definition.TableParameter;
import dev.pitwall.sql.tree.Definition.ValueParameter;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call of a function that is written in SQL: binds its arguments, and analyzes its body in its place. */
public final class Routines {
    private final Inliner inliner;
    private final QueryAnalyzer root;
    private final Definition.Routine routine;
    private final Span use;
    private final Bindings values = new Bindings();

    /** The arguments of an aggregate function that differ from row to row. */
    private final Bindings aggregated = new Bindings();

    private final Map<String, Table> tables = new HashMap<>();

    public Routines(Inliner inliner, Definition.Routine routine, Span use) {
        this.use = use;
        this.inliner = inliner;
        this.root = inliner.root();
        this.routine = routine;
    }

    public Expression scalar(ExpressionAnalyzer caller, Expr.Call call) {
        List<Assignment> bound = new ArrayList<>();
        match(call.arguments(), call.namedArguments()).forEach((parameter, syntax) -> {
            Expression value = argument(caller, parameter, syntax);
            if (Analysis.isTrivial(value)) {
                values.put(parameter, _ -> value);
            } else {
                Column variable = root.columns().create(parameter.name().text(), value.type());
                bound.add(new Assignment(variable, value));
                values.put(parameter, _ -> variable);
            }
        });
        Inliner.Frame frame = frame();
        Expression result = inliner.inline(frame, use, () -> result(frame, null));
        if (call.safe()) {
            result = new Expression.IfError(result, Literal.nullOf(result.type()));
        }
        for (Assignment binding : bound.reversed()) {
            result = new Expression.Let(binding.column(), binding.value(), result);
        }
        return result;
    }

    /** The body's own aggregate calls join those of the calling query. */
    public Expression aggregate(ExpressionAnalyzer caller, Aggregating site, Expr.Call call) {
        match(call.arguments(), call.namedArguments()).forEach((parameter, syntax) -> {
            long copiedBefore = root.copier().copiedChars();
            Expression value = argument(caller, parameter, syntax);
            if (isAggregated(parameter)) {
                long chars = syntax.map(each -> each.span().end() - each.span().start())
                                .orElse(0)
                        + root.copier().copiedChars()
                        - copiedBefore;
                aggregated.put(parameter, repeated(value, chars));
            } else if (Expressions.columnsOf(value).isEmpty()) {
                Literal constant = root.analysis().evaluate(value, subject(parameter), use);
                values.put(parameter, _ -> constant);
            } else {
                throw SqlException.invalid(subject(parameter) + " must be a constant")
                        .at(syntax.map(Expr::span).orElse(use))
                        .because("It is declared NOT AGGREGATE.");
            }
        });
        Inliner.Frame frame = frame();
        return inliner.inline(frame, use, () -> result(frame, site.aggregation()));
    }

    Table table(QueryAnalyzer caller, FromItem.TableFunction call) {
        Scope scope = enclosingArguments()
                .without(new Scope.OutOfReach(
                        _ -> true,
                        "The arguments of a table function cannot read the columns of the query around them.",
                        "Pass the rows as a TABLE argument, or join the function's result to them."));
        match(call.arguments(), call.namedArguments()).forEach((parameter, syntax) -> {
            String name = parameter.name().text();
            if (parameter instanceof TableParameter table) {
                if (!(syntax.orElseThrow() instanceof Expr.ScalarSubquery subquery)) {
                    throw SqlException.invalid(subject(parameter) + " must be a table")
                            .at(syntax.orElseThrow().span())
                            .hint("Write TABLE name, or a query in parentheses.");
                }
                Rowset rows = Shapes.withColumns(root.columns(), caller.analyze(subquery.query(), scope));
                tables.put(
                        Names.key(name), share(name, Shapes.conformed(root, rows, table.columns(), subquery.span())));
            } else {
                Expression value = argument(
                        new ExpressionAnalyzer(caller, scope, "the arguments of a table function"), parameter, syntax);
                values.put(parameter, once(name, value));
            }
        });
        Inliner.Frame frame = frame();
        return inliner.share(routine.name().text(), inliner.inline(frame, use, () -> rows(frame)));
    }

    /** Analyzes the body with arguments of unknown value, unless their types are unknown too. */
    void check(Consumer<Inliner.Frame> enter) {
        if (routine.parameters().stream().anyMatch(Parameter::templated)) {
            return;
        }
        for (Parameter parameter : routine.parameters()) {
            String name = parameter.name().text();
            if (parameter instanceof TableParameter table) {
                tables.put(Names.key(name), inliner.share(name, Shapes.empty(root.columns(), table.columns())));
            } else if (parameter instanceof ValueParameter value && value.type() != null) {
                // Not a literal, which some functions would look into.
                Expression unknown =
                        new Expression.Coalesce(List.of(Literal.nullOf(value.type()), Literal.nullOf(value.type())));
                (isAggregated(parameter) ? aggregated : values).put(parameter, _ -> unknown);
            }
        }
        Inliner.Frame frame = frame();
        enter.accept(frame);
        for (Parameter parameter : routine.parameters()) {
            if (parameter instanceof ValueParameter value && value.fallback() != null) {
                fallback(value, value.fallback());
            }
        }
        switch (routine.kind()) {
            case TABLE_FUNCTION -> rows(frame);
            case AGGREGATE_FUNCTION -> result(frame, new Aggregation(root.columns(), Plan.Rows.ONE));
            default -> result(frame, null);
        }
    }

    /**
     * The arguments of the body that holds this call. The columns in scope at the call are not known here, so an
     * argument that one of them might hide is refused.
     */
    private Scope enclosingArguments() {
        Scope arguments = inliner.arguments();
        List<Names> hiding = arguments.innerNames();
        return arguments.with(new Names() {
            @Override
            public Optional<Target> find(Identifier name) {
                if (hiding.stream().anyMatch(level -> level.all().stream().anyMatch(name::is)) && arguments.has(name)) {
                    throw SqlException.unsupported("Passing a table function an argument that has a column's name")
                            .at(name.span())
                            .hint("Rename the argument " + name.text() + ".");
                }
                return Optional.empty();
            }

            @Override
            public Collection<String> all() {
                return List.of();
            }
        });
    }

    private Inliner.Frame frame() {
        return new Inliner.Frame(routine, Scope.empty().with(values), tables);
    }

    private Expression result(Inliner.Frame frame, @Nullable Aggregation aggregation) {
        Definition.Function function = (Definition.Function) routine;
        Scope scope = frame.values()
                .without(new Scope.OutOfReach(
                        name -> aggregated.all().stream().anyMatch(name::is),
                        "The argument has a value for each row, so it can be read only within an aggregate function.",
                        "If it is the same for all rows, declare it NOT AGGREGATE."));
        Aggregating aggregating = aggregation == null
                ? null
                : new Aggregating(aggregation, frame.values().with(aggregated));
        Operand body = new ExpressionAnalyzer(root, scope, "the body of a scalar function", aggregating)
                .analyze(function.body());
        Shapes.checkDepth(body.type(), body.span());
        return function.result() == null
                ? body.expression()
                : root.analysis().coercion().require(body, function.result(), "The function's body");
    }

    private Rowset rows(Inliner.Frame frame) {
        Definition.TableFunction function = (Definition.TableFunction) routine;
        Span span = function.body().span();
        Rowset rows = Shapes.withColumns(root.columns(), root.analyze(function.body(), frame.values()));
        rows.outputs().forEach(output -> Shapes.checkDepth(output.column().type(), span));
        return Shapes.named(Shapes.conformed(root, rows, function.result(), span), List.of(), span);
    }

    /** Each parameter with its argument, or with none if it takes its default. */
    private SequencedMap<Parameter, Optional<Expr>> match(List<Expr> positional, List<Option> named) {
        List<Parameter> parameters = routine.parameters();
        if (positional.size() > parameters.size()) {
            throw SqlException.invalid("Too many arguments for the " + Inliner.describe(routine) + ", which takes "
                            + parameters.size())
                    .at(positional.get(parameters.size()).span());
        }
        List<String> names =
                Lists.map(parameters, parameter -> Names.key(parameter.name().text()));
        Map<String, Expr> given = Lists.zip(names.subList(0, positional.size()), positional);
        for (Option argument : named) {
            String name = argument.name().text();
            if (!names.contains(Names.key(name))) {
                throw SqlException.invalid("The " + Inliner.describe(routine) + " has no argument named " + name)
                        .at(argument.name().span())
                        .hint(Spelling.didYouMean(name, names));
            }
            if (given.put(Names.key(name), argument.value()) != null) {
                throw SqlException.invalid("The argument " + name + " is given twice")
                        .at(argument.span());
            }
        }
        SequencedMap<Parameter, Optional<Expr>> matched = new LinkedHashMap<>();
        for (Parameter parameter : parameters) {
            Expr argument = given.get(names.get(matched.size()));
            if (argument == null && !(parameter instanceof ValueParameter value && value.fallback() != null)) {
                throw SqlException.invalid(subject(parameter) + " is missing").at(use);
            }
            matched.put(parameter, Optional.ofNullable(argument));
        }
        return matched;
    }

    private Expression argument(ExpressionAnalyzer caller, Parameter parameter, Optional<Expr> syntax) {
        ValueParameter value = (ValueParameter) parameter;
        return syntax.isPresent()
                ? coerced(caller.analyze(syntax.get()), value)
                : inliner.inline(
                        new Inliner.Frame(routine, Scope.empty(), Map.of()),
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
                : root.analysis().coercion().require(operand, parameter.type(), subject(parameter));
    }

    /** An aggregated argument is written out at each use, which is the same as evaluating it once unless it varies. */
    private Function<Span, Expression> repeated(Expression value, long chars) {
        Set<Span> uses = new HashSet<>();
        return mention -> {
            uses.add(mention);
            if (uses.size() > 1 && Expressions.isVolatile(value)) {
                throw SqlException.unsupported("A volatile argument that an aggregate function reads twice")
                        .at(mention)
                        .hint("Compute the argument in a subquery in FROM.");
            }
            return root.copier().copy(value, chars, mention);
        };
    }

    /** A table function's argument: a literal where it can be, which reaches the scans, and else a subplan of one row. */
    private Function<Span, Expression> once(String name, Expression value) {
        Optional<Literal> constant = constant(value);
        if (constant.isPresent()) {
            return _ -> constant.get();
        }
        Column column = root.columns().create(name, value.type());
        Plan row = new Plan.Project(Plan.Rows.ONE, List.of(new Assignment(column, value)));
        int id = share(name, new Rowset(row, List.of(new Rowset.Output(name, column, use)), false, List.of()))
                .id();
        return _ -> new Expression.ScalarSubquery(
                new Plan.SharedScan(id, List.of(root.columns().copyOf(column)), List.of(column)));
    }

    private Optional<Literal> constant(Expression value) {
        try {
            return Expressions.columnsOf(value).isEmpty()
                    ? Optional.of(root.analysis().evaluate(value, "The argument", use))
                    : Optional.empty();
        } catch (SqlException _) { // It holds a subquery, or its error is due only if the body reads it.
            return Optional.empty();
        }
    }

    private Linker.Subplan share(String name, Rowset argument) {
        if (!Plans.freeColumns(argument.plan()).isEmpty()) {
            throw SqlException.unsupported("A table function's argument that differs from row to row");
        }
        return inliner.share(name, argument);
    }

    private boolean isAggregated(Parameter parameter) {
        return routine.kind() == Definition.Kind.AGGREGATE_FUNCTION
                && parameter instanceof ValueParameter value
                && !value.notAggregate();
    }

    private String subject(Parameter parameter) {
        return "The argument " + parameter.name().text() + " of "
                + routine.name().text();
    }

    /** Arguments by name. Each gives an expression for one mention of it. */
    private static final class Bindings implements Names {
        private final Map<String, Function<Span, Expression>> meanings = new LinkedHashMap<>();

        void put(Parameter parameter, Function<Span, Expression> meaning) {
            meanings.put(Names.key(parameter.name().text()), meaning);
        }

        @Override
        public Optional<Target> find(Identifier name) {
            return Optional.ofNullable(meanings.get(Names.key(name.text())))
                    .map(meaning -> new Target.Value(meaning.apply(name.span())));
        }

        @Override
        public Collection<String> all() {
            return meanings.keySet();
        }
    }
}
