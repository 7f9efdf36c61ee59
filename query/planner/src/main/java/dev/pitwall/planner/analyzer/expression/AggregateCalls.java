package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.aggregate.ApproximateAggregate;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Overloads;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.OrderItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Calls of aggregate functions, with their modifiers. */
final class AggregateCalls {
    /** The functions whose results depend on the order of their rows. */
    private static final Set<String> SEQUENCES = Set.of("ARRAY_AGG", "ARRAY_CONCAT_AGG", "STRING_AGG");

    private AggregateCalls() {}

    /** An overload, and its arguments in the types that it takes. */
    record Bound(AggregateFunction function, List<Expression> arguments) {}

    /** The column that will hold the call's result. */
    static Column call(ExpressionAnalyzer outer, String name, Expr.Call syntax) {
        ExpressionAnalyzer.Aggregating site = outer.aggregating(name);
        ExpressionAnalyzer analyzer = new ExpressionAnalyzer(outer.queries(), site.scope(), "the arguments of " + name);
        Bound bound = bind(analyzer, name, syntax);
        Projection inputs = site.aggregation().inputs();
        Expr.Modifiers modifiers = syntax.modifiers();
        Column where = modifiers.where() == null
                ? null
                : inputs.add("wanted", analyzer.condition(modifiers.where(), "The WHERE of an aggregate function"));
        Function<Expression, Column> input = value -> inputs.add("argument", guarded(analyzer, modifiers, value));
        List<Column> arguments = Lists.map(bound.arguments(), input);
        List<SortKey> order = order(analyzer, modifiers, input, arguments);
        long limit = modifiers.limit() == null
                ? AggregateCall.NO_LIMIT
                : RowCounts.evaluate(analyzer.queries(), modifiers.limit(), "LIMIT");
        // A NULL that the function would ignore must not count toward its limit.
        boolean skipsNulls = modifiers.nulls() == Expr.NullHandling.IGNORE
                || (modifiers.limit() != null && !name.equals("ARRAY_AGG"));
        Aggregation.Extreme having = modifiers.having() == null ? null : extreme(analyzer, modifiers.having(), input);
        return site.aggregation()
                .add(new Aggregation.Request(
                        bound.function(), arguments, where, having, skipsNulls, modifiers.distinct(), order, limit));
    }

    /** The column that will say whether a group's set leaves the argument out. */
    static Column grouping(ExpressionAnalyzer outer, Expr.Call syntax) {
        ExpressionAnalyzer.Aggregating site = outer.aggregating("GROUPING");
        if (syntax.arguments().size() != 1
                || !syntax.namedArguments().isEmpty()
                || !syntax.modifiers().isEmpty()) {
            throw SqlException.invalid("GROUPING takes one argument, a key of GROUP BY");
        }
        Operand key = new ExpressionAnalyzer(outer.queries(), site.scope(), "the argument of GROUPING")
                .analyze(syntax.arguments().getFirst());
        return site.aggregation().addGrouping(key);
    }

    static Bound bind(ExpressionAnalyzer analyzer, String name, Expr.Call syntax) {
        checkForm(name, syntax);
        List<Signature> signatures = FunctionLibrary.aggregates(name);
        Overloads.Match match = Overloads.choose(
                "aggregate function " + name, signatures, Calls.arguments(analyzer, syntax, signatures), syntax.span());
        List<Expression> values = match.arguments(analyzer.coercion());
        checkArguments(analyzer, name, match, values);
        if (syntax.modifiers().distinct()) {
            match.types().forEach(type -> Capability.GROUPING.require(type, "DISTINCT", syntax.span()));
        }
        AggregateFunction function = FunctionLibrary.aggregate(name, match.types());
        if (name.equals("APPROX_QUANTILES") && syntax.modifiers().nulls() == Expr.NullHandling.RESPECT) {
            function = ApproximateAggregate.respectingNulls(function);
        }
        return new Bound(syntax.safe() ? FunctionLibrary.safe(function) : function, values);
    }

    /** An argument that raises no error for a row that the call's WHERE excludes. */
    static Expression guarded(ExpressionAnalyzer analyzer, Expr.Modifiers modifiers, Expression value) {
        return modifiers.where() == null || !Expressions.isFallible(value)
                ? value
                : Expression.Case.of(
                        analyzer.condition(modifiers.where(), "WHERE"), value, Literal.nullOf(value.type()));
    }

    private static Aggregation.Extreme extreme(
            ExpressionAnalyzer analyzer, Expr.Extreme syntax, Function<Expression, Column> input) {
        String name = syntax.max() ? "MAX" : "MIN";
        Expression value = analyzer.analyze(syntax.value()).expression();
        Capability.ORDERING.require(
                value.type(), "HAVING " + name, syntax.value().span());
        return new Aggregation.Extreme(FunctionLibrary.aggregate(name, List.of(value.type())), input.apply(value));
    }

    private static void checkForm(String name, Expr.Call syntax) {
        Expr.Modifiers modifiers = syntax.modifiers();
        if (syntax.star() && (!name.equals("COUNT") || modifiers.distinct())) {
            throw SqlException.invalid("Only COUNT(*) takes a * for its argument, and without DISTINCT");
        }
        if (name.equals("COUNT") && !syntax.star() && syntax.arguments().isEmpty()) {
            throw SqlException.invalid("COUNT needs an argument").hint("COUNT(*) counts rows.");
        }
        if (modifiers.nulls() != Expr.NullHandling.UNSPECIFIED
                && !name.equals("ARRAY_AGG")
                && !name.equals("APPROX_QUANTILES")) {
            throw SqlException.invalid(name + " does not take " + modifiers.nulls() + " NULLS")
                    .because("It always ignores NULLs.");
        }
        if ((!modifiers.orderBy().isEmpty() || modifiers.limit() != null) && !SEQUENCES.contains(name)) {
            throw SqlException.invalid(name + " does not take ORDER BY or LIMIT")
                    .because("Only ARRAY_AGG, ARRAY_CONCAT_AGG and STRING_AGG do.");
        }
    }

    private static void checkArguments(
            ExpressionAnalyzer analyzer, String name, Overloads.Match match, List<Expression> values) {
        if (name.equals("ARRAY_AGG")) {
            Constructors.arrayOf(match.types().getFirst());
        }
        if (name.equals("STRING_AGG") && values.size() == 2) {
            Expression delimiter = values.get(1);
            boolean isNull = delimiter instanceof Expression.Constant constant
                    && analyzer.analysis().constants().settleIsNull(constant);
            if (!Expressions.columnsOf(delimiter).isEmpty()
                    || !ExpressionMap.isRepeatable(delimiter)
                    || (isNull && !analyzer.analysis().parameters().describing())) {
                throw SqlException.invalid("The delimiter of STRING_AGG must be a constant, and not NULL")
                        .at(match.operands().get(1).span());
            }
        }
    }

    private static List<SortKey> order(
            ExpressionAnalyzer analyzer,
            Expr.Modifiers modifiers,
            Function<Expression, Column> input,
            List<Column> arguments) {
        List<SortKey> order = new ArrayList<>();
        for (OrderItem item : modifiers.orderBy()) {
            Column column = input.apply(analyzer.analyze(item.expression()).expression());
            if (modifiers.distinct() && !arguments.contains(column)) {
                throw SqlException.invalid("With DISTINCT, an aggregate function can be ordered only by its argument")
                        .at(item.span());
            }
            order.add(SortKeys.of(item, column));
        }
        return SortKeys.withoutRepeats(order);
    }
}
