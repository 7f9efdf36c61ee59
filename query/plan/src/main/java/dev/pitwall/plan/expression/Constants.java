package dev.pitwall.plan.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.plan.expression.Expression.Constant;
import dev.pitwall.plan.expression.Expression.Late;
import dev.pitwall.plan.expression.Expression.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the constants of one statement while it is analyzed and optimized. For one thread.
 *
 * <p>For a plan that runs once, each becomes a {@link Literal}. For a plan that is kept, whatever may differ in the next
 * execution becomes a {@link Late}, and the {@link Binder} is told how to compute it. So {@code k = @a + 1} compares
 * {@code k} with one constant that cannot fail, just as if it had been folded. A pass that must know a value calls
 * {@link #settle}, and the plan then serves only executions with that value.
 */
public final class Constants {
    private final boolean late;
    private final List<@Nullable Object> values = new ArrayList<>();
    private final Environment environment;
    private final List<Binder.Slot> slots = new ArrayList<>();
    private final Map<Object, Late> known = new HashMap<>();
    private final Map<Integer, Literal> settled = new LinkedHashMap<>();
    private boolean failed;

    private Constants(Environment environment, boolean late) {
        this.late = late;
        this.environment = environment.withLateValues(values);
    }

    /** For a plan that is made for these values alone. */
    public static Constants early(Environment environment) {
        return new Constants(environment, false);
    }

    /** For a plan that will run with other values too. */
    public static Constants late(Environment environment) {
        return new Constants(environment, true);
    }

    /** It has the late values of the execution that is being planned. */
    public Environment environment() {
        return environment;
    }

    public Constant parameter(Binder.Parameter parameter, Type type, @Nullable Object value) {
        return late ? known.computeIfAbsent(parameter, _ -> add(parameter, type, value)) : new Literal(type, value);
    }

    /** Evaluates an expression that has no columns and no subqueries, or throws its error. */
    public Constant fold(Expression expression) {
        if (expression instanceof Constant constant) {
            return constant;
        }
        if (!late || !Expressions.contains(expression, Constants::varies)) {
            return new Literal(expression.type(), Interpreter.evaluateConstant(expression, environment));
        }
        Binder.Formula formula = execution -> Interpreter.evaluateConstant(expression, execution);
        return Expressions.isVolatile(expression)
                ? compute(formula, expression.type())
                : known.computeIfAbsent(expression, _ -> compute(formula, expression.type()));
    }

    /** A constant as another type. The conversion is kept with the plan, so it must hold nothing of the request. */
    public Constant convert(Constant source, Type target, Conversion conversion) {
        return switch (source) {
            case Literal literal -> new Literal(target, conversion.apply(literal.value(), environment));
            case Late(Type _, int slot) -> {
                Binder.Formula formula =
                        execution -> conversion.apply(execution.lateValues().get(slot), execution);
                yield known.computeIfAbsent(List.of(source, target), _ -> compute(formula, target));
            }
        };
    }

    public interface Conversion {
        @Nullable
        Object apply(@Nullable Object value, Environment environment);
    }

    /** The constant's value, on which the plan depends from now on. */
    public Literal settle(Constant constant) {
        return switch (constant) {
            case Literal literal -> literal;
            case Late(Type type, int slot) -> settled.computeIfAbsent(slot, _ -> new Literal(type, values.get(slot)));
        };
    }

    /** Whether the constant is NULL, on which the plan depends from now on. */
    public boolean settleIsNull(Constant constant) {
        return Literal.TRUE.equals(settle(fold(new Expression.IsNull(constant))));
    }

    /**
     * Makes the plan serve only executions in which a measure of the late values is what it is now.
     *
     * @param subject equal for equal measures
     */
    public void assume(Object subject, ToLongFunction<Environment> measure) {
        settle(known.computeIfAbsent(subject, _ -> compute(measure::applyAsLong, ScalarType.INT64)));
    }

    /** Empty if a late constant failed. The plan then leaves it to the rows, which would slow other executions. */
    public Optional<Binder> binder() {
        return failed ? Optional.empty() : Optional.of(new Binder(slots, settled));
    }

    private static boolean varies(Expression part) {
        return part instanceof Late
                || (part instanceof Expression.Call call && call.function().stability() != Stability.IMMUTABLE);
    }

    private Late compute(Binder.Formula formula, Type type) {
        try {
            return add(formula, type, formula.value(environment));
        } catch (SqlException error) {
            failed = true;
            throw error;
        }
    }

    private Late add(Binder.Slot slot, Type type, @Nullable Object value) {
        slots.add(slot);
        values.add(value);
        return new Late(type, slots.size() - 1);
    }
}
