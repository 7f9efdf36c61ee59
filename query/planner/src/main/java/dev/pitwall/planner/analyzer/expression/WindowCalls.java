package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Overloads;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Window;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call with OVER. */
final class WindowCalls {
    private final ExpressionAnalyzer analyzer;
    private final String name;
    private final Expr.Call call;
    private final Window window;
    private final List<Expression> partition = new ArrayList<>();
    private final List<Windowing.Key> order = new ArrayList<>();

    private WindowCalls(ExpressionAnalyzer analyzer, String name, Expr.Call call, Window window) {
        this.analyzer = analyzer;
        this.name = name;
        this.call = call;
        this.window = window;
        for (Expr key : window.partition()) {
            partition.add(analyzer.analyze(key).expression());
            Capability.GROUPING.require(partition.getLast().type(), "PARTITION BY", key.span());
        }
        for (OrderItem item : window.order()) {
            Expression value = analyzer.analyze(item.expression()).expression();
            Capability.ORDERING.require(value.type(), "ORDER BY", item.span());
            order.add(new Windowing.Key(value, item.descending(), SortKeys.nullsFirst(item)));
        }
    }

    /** The column that will hold the call's result. */
    static Column call(ExpressionAnalyzer outer, Expr.Over syntax) {
        Expr.Call call = syntax.call();
        Hints.refuse(call.hints(), "a function call");
        String name = call.name().text().toUpperCase(Locale.ROOT);
        Optional<WindowFunction> function = WindowFunction.find(name);
        if ((function.isEmpty() && FunctionLibrary.aggregates(name).isEmpty())
                || outer.queries().function(call.name(), call.span()).isPresent()) {
            throw SqlException.invalid(name + " cannot be called with OVER")
                    .because("It is neither a window function nor a built-in aggregate function.");
        }
        Expr.Modifiers modifiers = call.modifiers();
        if (modifiers.having() != null || !modifiers.orderBy().isEmpty() || modifiers.limit() != null) {
            throw SqlException.invalid("With OVER, a call takes no HAVING, ORDER BY or LIMIT among its arguments");
        }
        ExpressionAnalyzer.Windows site = outer.windows(name);
        WindowCalls calls =
                new WindowCalls(site.arguments(), name, call, site.named().expand(syntax.window()));
        return site.windowing().add(function.map(calls::analytic).orElseGet(calls::aggregate), syntax.span());
    }

    private Windowing.Request aggregate() {
        AggregateCalls.Bound bound = AggregateCalls.bind(analyzer, name, call);
        Frame frame = WindowFrames.of(analyzer.queries(), window.frame(), order);
        if (call.modifiers().distinct() && !frame.equals(Frame.WHOLE)) {
            throw SqlException.invalid("With DISTINCT, the frame must be the whole partition")
                    .at(window.span());
        }
        return request(
                new WindowCall.Aggregate(bound.function()),
                bound.function().resultType(),
                Lists.map(bound.arguments(), value -> AggregateCalls.guarded(analyzer, call.modifiers(), value)),
                call.modifiers().nulls() == Expr.NullHandling.IGNORE,
                frame);
    }

    private Windowing.Request analytic(WindowFunction function) {
        checkForm(function);
        List<Signature> signatures = function.signatures();
        Overloads.Match match = Overloads.choose(
                "window function " + name, signatures, Calls.arguments(analyzer, call, signatures), call.span());
        List<Expression> values = match.arguments(analyzer.coercion());
        List<Expression> arguments = new ArrayList<>(values.subList(0, Math.min(1, values.size())));
        BigDecimal constant = null;
        Frame frame = function.takesFrame() ? WindowFrames.of(analyzer.queries(), window.frame(), order) : Frame.WHOLE;
        switch (function) {
            case NTILE -> constant = count(arguments.removeFirst(), "number of buckets", 1);
            case NTH_VALUE -> constant = count(values.get(1), "row number", 1);
            case LAG, LEAD -> {
                Frame.Bound row = new Frame.Bound(
                        function == WindowFunction.LAG ? Frame.Kind.PRECEDING : Frame.Kind.FOLLOWING,
                        count(values.get(1), "offset", 0).longValue());
                frame = new Frame(false, row, row);
                if (values.size() > 2) {
                    arguments.add(constant(values.get(2), "default"));
                }
            }
            case PERCENTILE_CONT, PERCENTILE_DISC -> {
                constant = fraction(values.get(1));
                order.add(new Windowing.Key(values.getFirst(), false, true));
            }
            default -> {}
        }
        Expr.NullHandling nulls = call.modifiers().nulls();
        boolean skipsNulls =
                function.isPercentile() ? nulls != Expr.NullHandling.RESPECT : nulls == Expr.NullHandling.IGNORE;
        return request(new WindowCall.Analytic(function, constant), match.result(), arguments, skipsNulls, frame);
    }

    private Windowing.Request request(
            WindowCall.Callee callee, Type type, List<Expression> arguments, boolean skipsNulls, Frame frame) {
        List<Expression> conditions = new ArrayList<>();
        if (call.modifiers().where() != null) {
            conditions.add(analyzer.condition(call.modifiers().where(), "The WHERE of an aggregate function"));
        }
        if (skipsNulls) {
            conditions.add(new Not(new IsNull(arguments.getFirst())));
        }
        return new Windowing.Request(
                callee, type, arguments, conditions, call.modifiers().distinct(), partition, order, frame);
    }

    private void checkForm(WindowFunction function) {
        Expr.Modifiers modifiers = call.modifiers();
        if (call.star() || modifiers.distinct() || modifiers.where() != null) {
            throw SqlException.invalid(name + " does not take *, DISTINCT or WHERE");
        }
        if (modifiers.nulls() != Expr.NullHandling.UNSPECIFIED && !function.takesFrame() && !function.isPercentile()) {
            throw SqlException.invalid(name + " does not take " + modifiers.nulls() + " NULLS");
        }
        if (window.frame() != null && !function.takesFrame()) {
            throw SqlException.invalid(name + " does not take a frame").at(window.span());
        }
        if (function.isPercentile() && !order.isEmpty()) {
            throw SqlException.invalid(name + " does not take ORDER BY")
                    .at(window.span())
                    .because("It orders the partition by its own argument.");
        }
        if (order.isEmpty() && !function.isPercentile() && function != WindowFunction.ROW_NUMBER) {
            throw SqlException.invalid(name + " needs an ORDER BY in its window")
                    .at(window.span());
        }
    }

    private BigDecimal count(Expression argument, String what, long least) {
        Object value = constant(argument, what).value();
        if (value instanceof Long count && count >= least) {
            return BigDecimal.valueOf(count);
        }
        return standIn(
                value, SqlException.outOfRange("The " + what + " of " + name + " must be " + least + " or more"));
    }

    private BigDecimal fraction(Expression argument) {
        Object value = constant(argument, "percentile").value();
        BigDecimal fraction = switch (value) {
            case BigDecimal exact -> exact;
            case Double number when Double.isFinite(number) -> new BigDecimal(number);
            case null, default -> null;
        };
        if (fraction != null && fraction.signum() >= 0 && fraction.compareTo(BigDecimal.ONE) <= 0) {
            return fraction;
        }
        return standIn(value, SqlException.invalid("The percentile of " + name + " must be from 0 to 1"));
    }

    /** A parameter that is only described has no value. Any other value that gets here is wrong. */
    private BigDecimal standIn(@Nullable Object value, SqlException fault) {
        if (value != null || !analyzer.analysis().parameters().describing()) {
            throw fault;
        }
        return BigDecimal.ONE;
    }

    private Expression.Literal constant(Expression argument, String what) {
        String subject = "The " + what + " of " + name;
        if (!Expressions.columnsOf(argument).isEmpty() || Expressions.isVolatile(argument)) {
            throw SqlException.invalid(subject + " must be a constant");
        }
        return analyzer.analysis().evaluate(argument, subject, call.span());
    }
}
