package dev.pitwall.kernel.codegen;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.kernel.codegen.Form.UNSCALED;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites decimal arithmetic as INT64 arithmetic, now that the scale of each input is known. Whatever has no such form
 * gets its operands back as {@code BigDecimal}s and calls the library's function.
 */
final class ScaledLowering {
    /** An expression; if it has a scale, it is the INT64 that holds a decimal's digits. */
    record Lowered(Expression expression, int scale) {
        boolean isScaled() {
            return scale != UNSCALED;
        }
    }

    private final boolean wide;
    private final Map<Integer, Integer> scalesById = new HashMap<>();

    private ScaledLowering(Shape shape) {
        wide = shape.wide();
        for (int i = 0; i < shape.inputs().size(); i++) {
            scalesById.put(i, shape.inputs().get(i).scale());
        }
    }

    static Lowered lower(Shape shape) {
        return new ScaledLowering(shape).lower(shape.expression());
    }

    /** Whether the call only brings a decimal to another scale. */
    static boolean isRescaling(Call call) {
        return call.function().method().getDeclaringClass() == ScaledMath.class
                && call.function().name().equals("multiply")
                && call.arguments().getLast() instanceof Literal;
    }

    private Lowered lower(Expression expression) {
        if (expression instanceof Column column) {
            int scale = scalesById.getOrDefault(column.id(), UNSCALED);
            Lowered read = new Lowered(scale == UNSCALED ? column : new Column(column.id(), "", INT64), scale);
            return wide ? plain(widened(read, column.type())) : read;
        }
        if (expression instanceof Let let) {
            Lowered value = lower(let.value());
            scalesById.put(let.variable().id(), value.scale());
            Lowered body = lower(let.body());
            return new Lowered(new Let(let.variable(), value.expression(), body.expression()), body.scale());
        }
        List<Expression> children = Expressions.children(expression);
        List<Lowered> operands = Lists.map(children, this::lower);
        Lowered scaled = wide ? null : scaled(expression, children, operands);
        if (scaled != null) {
            return scaled;
        }
        List<Expression> widened = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            widened.add(widened(operands.get(i), children.get(i).type()));
        }
        return plain(Expressions.withChildren(expression, widened));
    }

    private static @Nullable Lowered scaled(Expression expression, List<Expression> children, List<Lowered> operands) {
        for (int i = 0; i < children.size(); i++) {
            if (isDecimal(children.get(i).type()) && !operands.get(i).isScaled()) {
                return null;
            }
        }
        int scale = operands.stream().mapToInt(Lowered::scale).max().orElse(UNSCALED);
        return switch (expression) {
            case Literal literal when isDecimal(literal.type()) -> new Lowered(Literal.nullOf(INT64), 0);
            case Call call when call.function().name().equals("$CAST") -> cast(call, operands.getFirst());
            case Call call
            when isDecimal(call.type()) && operands.stream().allMatch(Lowered::isScaled) ->
                arithmetic(call, operands, scale);
            case Compare _, NotDistinct _, IsNull _ -> plain(aligned(expression, operands, scale));
            case Case _, Coalesce _, IfError _ -> new Lowered(aligned(expression, operands, scale), scale);
            default -> null;
        };
    }

    private static @Nullable Lowered cast(Call cast, Lowered operand) {
        if (isDecimal(cast.type()) && cast.arguments().getFirst().type() == INT64) {
            return new Lowered(operand.expression(), 0);
        }
        if (!operand.isScaled()) {
            return null;
        }
        if (cast.type() == ScalarType.FLOAT64) {
            return plain(Intrinsics.call(
                    ScaledMath.class, "toDouble", cast.type(), operand.expression(), Literal.of(operand.scale())));
        }
        return isDecimal(cast.type()) && operand.scale() <= Decimals.maxScale(cast.type()) ? operand : null;
    }

    private static @Nullable Lowered arithmetic(Call call, List<Lowered> operands, int scale) {
        if (operands.isEmpty()) {
            return null;
        }
        Lowered a = operands.getFirst();
        Lowered b = operands.getLast();
        int maxScale = Decimals.maxScale(call.type());
        int productScale = a.scale() + b.scale();
        boolean canRound = maxScale <= Decimals.LONG_DIGITS;
        return switch (call.function().name()) {
            case "$ADD" -> math(scale, "add", rescaled(a, scale), rescaled(b, scale));
            case "$SUBTRACT" -> math(scale, "subtract", rescaled(a, scale), rescaled(b, scale));
            case "$NEGATE" -> math(scale, "subtract", Literal.of(0), a.expression());
            case "$MULTIPLY" -> {
                if (productScale <= Math.min(maxScale, Decimals.LONG_DIGITS)) {
                    yield math(productScale, "multiply", a.expression(), b.expression());
                }
                yield canRound ? rounded(a.expression(), b.expression(), power(productScale - maxScale)) : null;
            }
            case "$DIVIDE" ->
                canRound ? rounded(a.expression(), power(maxScale - a.scale() + b.scale()), b.expression()) : null;
            default -> null;
        };
    }

    private static Lowered rounded(Expression a, Expression b, Expression divisor) {
        return math(Decimals.NUMERIC_SCALE, "multiplyAndDivide", a, b, divisor);
    }

    /** The expression over its operands, with those that are decimals at one scale. */
    private static Expression aligned(Expression expression, List<Lowered> operands, int scale) {
        return Expressions.withChildren(expression, Lists.map(operands, operand -> rescaled(operand, scale)));
    }

    private static Expression rescaled(Lowered operand, int scale) {
        return !operand.isScaled() || operand.scale() == scale
                ? operand.expression()
                : math(scale, "multiply", operand.expression(), power(scale - operand.scale()))
                        .expression();
    }

    private static Expression widened(Lowered operand, Type type) {
        return operand.isScaled()
                ? Intrinsics.call(ScaledMath.class, "widen", type, operand.expression(), Literal.of(operand.scale()))
                : operand.expression();
    }

    private static Lowered math(int scale, String method, Expression... arguments) {
        return new Lowered(Intrinsics.call(ScaledMath.class, method, INT64, arguments), scale);
    }

    private static Lowered plain(Expression expression) {
        return new Lowered(expression, UNSCALED);
    }

    private static Expression power(int exponent) {
        return Literal.of(Decimals.powerOfTen(exponent));
    }

    private static boolean isDecimal(Type type) {
        return type.layout() == Layout.DECIMAL;
    }
}
