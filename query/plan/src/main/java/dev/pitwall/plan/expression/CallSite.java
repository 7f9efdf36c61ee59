package dev.pitwall.plan.expression;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.plan.node.Lists;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call in one running query: its context and its prepared arguments. For one thread. */
public final class CallSite {
    private final Method method;
    private final List<Parameter> parameters;
    private final CallContext context;
    private final @Nullable Object[] lastArguments;
    private final @Nullable Object[] lastPrepared;

    public CallSite(Expression.Call call, Environment environment) {
        method = call.function().method();
        parameters = call.function().parameters();
        context = new CallContext(Lists.map(call.arguments(), Expression::type), call.type(), environment);
        lastArguments = new Object[parameters.size()];
        lastPrepared = new Object[parameters.size()];
    }

    public CallContext context() {
        return context;
    }

    /** Calls the function on values of the arguments' value classes. */
    public @Nullable Object call(@Nullable Object[] arguments) {
        @Nullable Object[] passed = new Object[parameters.size()];
        int next = 0;
        for (int i = 0; i < passed.length; i++) {
            Parameter parameter = parameters.get(i);
            if (parameter instanceof Parameter.Context) {
                passed[i] = context;
            } else if (parameter instanceof Parameter.Rest(boolean nullable)) {
                Object rest =
                        Array.newInstance(method.getParameterTypes()[i].getComponentType(), arguments.length - next);
                for (int j = 0; next < arguments.length; j++, next++) {
                    if (arguments[next] == null && !nullable) {
                        return null;
                    }
                    Array.set(rest, j, arguments[next]);
                }
                passed[i] = rest;
            } else {
                passed[i] = arguments[next++];
                if (passed[i] == null && !parameter.nullable()) {
                    return null;
                }
            }
        }
        // Only now, since a NULL anywhere wins over a bad pattern.
        for (int i = 0; i < passed.length; i++) {
            if (parameters.get(i) instanceof Parameter.Prepared) {
                passed[i] = prepare(i, requireNonNull(passed[i]));
            }
        }
        Checkpoint.check();
        Object result = invoke(method, passed);
        return result instanceof BigDecimal decimal ? Decimals.fit(decimal, context.resultType()) : result;
    }

    /** The prepared form of an argument, made anew only if the argument differs from the last. */
    public Object prepare(int parameter, Object argument) {
        if (!argument.equals(lastArguments[parameter])) {
            Object kept = Values.copy(argument);
            Method factory = ((Parameter.Prepared) parameters.get(parameter)).factory();
            lastPrepared[parameter] = invoke(factory, new @Nullable Object[] {kept});
            lastArguments[parameter] = kept;
        }
        return requireNonNull(lastPrepared[parameter]);
    }

    private static @Nullable Object invoke(Method target, @Nullable Object[] arguments) {
        try {
            return target.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw SqlException.from(requireNonNull(e.getCause()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(target + " must be public", e);
        }
    }
}
