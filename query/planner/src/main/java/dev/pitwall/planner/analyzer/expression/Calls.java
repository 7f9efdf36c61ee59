package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.ScalarOverload;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.typing.Arguments;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Overloads;
import dev.pitwall.sql.TypeNames;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.stream.Stream;

/** Calls of scalar functions, and casts. */
public final class Calls {
    private Calls() {}

    /** A call that the analyzer itself makes up, with arguments of exactly the right types. */
    public static Expression exact(String name, Type result, Expression... arguments) {
        List<Expression> all = List.of(arguments);
        return new Call(FunctionLibrary.scalar(name, Lists.map(all, Expression::type)), all, result);
    }

    /** Stands where a value of the type is due, and fails if it is evaluated. */
    public static Expression error(Type type, String message) {
        return exact("ERROR", type, new Expression.Literal(ScalarType.STRING, Utf8.of(message)));
    }

    /** The name of every built-in function. */
    public static SortedSet<String> names() {
        SortedSet<String> names = FunctionLibrary.names();
        names.addAll(Conditionals.NAMES);
        names.addAll(Elements.NAMES);
        names.addAll(StoredCalls.NAMES);
        names.add("GROUPING");
        Stream.of(WindowFunction.values()).forEach(function -> names.add(function.name()));
        return names;
    }

    /** Whether {@link #names} has it, in any case. This loads far less. */
    public static boolean isBuiltIn(String written) {
        String name = written.toUpperCase(Locale.ROOT);
        return !FunctionLibrary.aggregates(name).isEmpty()
                || !FunctionLibrary.scalars(name).isEmpty()
                || Conditionals.NAMES.contains(name)
                || Elements.NAMES.contains(name)
                || StoredCalls.NAMES.contains(name)
                || name.equals("GROUPING")
                || WindowFunction.find(name).isPresent();
    }

    static Operand call(ExpressionAnalyzer analyzer, Expr.Call syntax) {
        Hints.refuse(syntax.hints(), "a function call");
        String name = syntax.name().text().toUpperCase(Locale.ROOT);
        Span span = syntax.span();
        Optional<Expression> defined = DefinedCalls.call(analyzer, syntax);
        if (defined.isPresent()) {
            return new Operand.Computed(defined.get(), span);
        }
        if (!FunctionLibrary.aggregates(name).isEmpty()) {
            return new Operand.Computed(AggregateCalls.call(analyzer, name, syntax), span);
        }
        if (name.equals("GROUPING")) {
            return new Operand.Computed(AggregateCalls.grouping(analyzer, syntax), span);
        }
        if (StoredCalls.NAMES.contains(name)) {
            return new Operand.Computed(StoredCalls.call(analyzer, name, syntax), span);
        }
        if (Elements.handles(name, syntax)) {
            return new Operand.Computed(Elements.call(analyzer, name, syntax), span);
        }
        List<ScalarOverload> overloads = name.startsWith("$") ? List.of() : FunctionLibrary.scalars(name);
        boolean conditional = Conditionals.NAMES.contains(name);
        if (overloads.isEmpty() && !conditional) {
            AbsentFunctions.refuse(name);
            if (WindowFunction.find(name).isPresent()) {
                throw SqlException.invalid("Window function " + name + " needs OVER");
            }
            throw SqlException.invalid("Function not found: " + syntax.name().text())
                    .at(syntax.name().span())
                    .hint(Spelling.didYouMean(name, names()));
        }
        if (syntax.star() || !syntax.modifiers().isEmpty()) {
            throw SqlException.invalid(name + " is not an aggregate function")
                    .because(
                            "Only those take *, DISTINCT, IGNORE NULLS, RESPECT NULLS, WHERE, HAVING, ORDER BY or LIMIT.");
        }
        Arguments arguments = arguments(analyzer, syntax, Lists.map(overloads, ScalarOverload::signature));
        if (conditional) {
            // These raise no error of their own, so SAFE. changes nothing.
            return new Operand.Computed(Conditionals.call(analyzer, name, arguments, span), span);
        }
        if (name.equals("CONCAT")) {
            arguments = new Arguments(Operators.concatenated(arguments.positional()), arguments.named());
        }
        Call call = resolve(analyzer, "function " + name, overloads, arguments, span);
        if (syntax.safe()) {
            return new Operand.Computed(safely(analyzer.analysis(), call), span);
        }
        return name.equals("ERROR") ? new Operand.Failure(call, span) : new Operand.Computed(call, span);
    }

    /** A call of the library's function {@code name}, which the query spells as {@code symbol}. */
    static Call library(ExpressionAnalyzer analyzer, String name, String symbol, List<Operand> operands, Span span) {
        return resolve(analyzer, symbol, FunctionLibrary.scalars(name), Arguments.of(operands), span);
    }

    static Expression cast(ExpressionAnalyzer analyzer, Expr.Cast syntax) {
        Type target = TypeNames.resolve(syntax.type());
        if (syntax.format() != null) {
            return formattedCast(analyzer, syntax, target, syntax.format());
        }
        Expression source = analyzer.coercion().castSource(analyzer.analyze(syntax.operand()), target);
        if (source.type().equals(target)) {
            return source;
        }
        Expression cast = Coercion.cast(source, target);
        return syntax.safe() ? safely(analyzer.analysis(), (Call) cast) : cast;
    }

    private static Expression formattedCast(ExpressionAnalyzer analyzer, Expr.Cast syntax, Type target, Expr format) {
        Operand source = analyzer.analyze(syntax.operand());
        List<Operand> operands = new ArrayList<>();
        // A literal keeps its own type, or text would pass for a date.
        operands.add(source.isUntyped() ? source : new Operand.Computed(source.expression(), source.span()));
        operands.add(analyzer.analyze(format));
        if (syntax.timeZone() != null) {
            operands.add(analyzer.analyze(syntax.timeZone()));
        }
        String name = "$CAST_FORMAT_" + target;
        if (FunctionLibrary.scalars(name).isEmpty()) {
            throw SqlException.invalid("A cast to " + target + " takes no FORMAT")
                    .at(format.span());
        }
        Call call = library(analyzer, name, "a formatted CAST to " + target, operands, syntax.span());
        if (source instanceof Operand.Null) {
            return Literal.nullOf(target);
        }
        return syntax.safe() ? safely(analyzer.analysis(), call) : call;
    }

    static Arguments arguments(ExpressionAnalyzer analyzer, Expr.Call syntax, List<Signature> signatures) {
        List<Operand> positional = new ArrayList<>();
        for (Expr argument : syntax.arguments()) {
            if (DateParts.takesInterval(signatures, positional.size())) {
                positional.addAll(DateParts.countAndPart(analyzer, argument));
            } else if (DateParts.takesPart(signatures, positional.size())) {
                positional.add(DateParts.part(argument));
            } else if (positional.size() == 1 && isNormalForm(syntax, argument)) {
                String form = ((Expr.Path) argument).name().text();
                positional.add(analyzer.analyze(new Expr.StringLiteral(form, argument.span())));
            } else {
                positional.add(analyzer.analyze(argument));
            }
        }
        SequencedMap<String, Operand> named = new LinkedHashMap<>();
        for (Option argument : syntax.namedArguments()) {
            if (named.put(Names.key(argument.name().text()), analyzer.analyze(argument.value())) != null) {
                throw SqlException.invalid("The argument " + argument.name().text() + " is given twice")
                        .at(argument.span());
            }
        }
        return new Arguments(positional, named);
    }

    /** The mode in {@code NORMALIZE(text, NFKC)} is a bare word, which the library takes as text. */
    private static boolean isNormalForm(Expr.Call call, Expr argument) {
        return (call.name().first().is("NORMALIZE") || call.name().first().is("NORMALIZE_AND_CASEFOLD"))
                && argument instanceof Expr.Path;
    }

    private static Call resolve(
            ExpressionAnalyzer analyzer,
            String subject,
            List<ScalarOverload> overloads,
            Arguments arguments,
            Span span) {
        Overloads.Match match =
                Overloads.choose(subject, Lists.map(overloads, ScalarOverload::signature), arguments, span);
        ScalarOverload chosen = overloads.get(match.index());
        try {
            return new Call(chosen.function(), match.arguments(analyzer.coercion()), match.result());
        } catch (SqlException e) {
            // Nothing else would tell the writer of 1 + '2' where a DATE came from.
            throw overloads.size() == 1 || e.hint().isPresent()
                    ? e
                    : e.hint("These arguments select the signature " + chosen.signature() + " of " + subject
                            + ". For another, convert them with CAST.");
        }
    }

    /** NULL where the function itself fails. Arguments that may fail are evaluated first, so their errors get out. */
    private static Expression safely(Analysis analysis, Call call) {
        List<Assignment> bound = new ArrayList<>();
        List<Expression> arguments = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            if (Analysis.isTrivial(argument)) {
                arguments.add(argument);
            } else {
                bound.add(new Assignment(analysis.columns().create("argument", argument.type()), argument));
                arguments.add(bound.getLast().column());
            }
        }
        Expression safe = new IfError(new Call(call.function(), arguments, call.type()), Literal.nullOf(call.type()));
        for (Assignment binding : bound.reversed()) {
            safe = new Let(binding.column(), binding.value(), safe);
        }
        return safe;
    }
}
