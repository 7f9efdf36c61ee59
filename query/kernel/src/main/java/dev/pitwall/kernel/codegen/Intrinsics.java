package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.Type;
import dev.pitwall.functions.ScalarFunction;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.plan.expression.Expression;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Makes calls to the kernel's own helper methods, so that the generator needs no special case for them. */
final class Intrinsics {
    private Intrinsics() {}

    static Method method(Class<?> owner, String name) {
        return Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A call in which a NULL argument gives NULL. */
    static Expression call(Class<?> owner, String name, Type type, Expression... arguments) {
        List<Parameter> parameters = Collections.nCopies(arguments.length, new Parameter.Argument(false));
        return call(method(owner, name), parameters, type, List.of(arguments));
    }

    static Expression call(Method method, List<Parameter> parameters, Type type, List<Expression> arguments) {
        ScalarFunction function =
                new ScalarFunction(method.getName(), method, parameters, ScalarFunction.Stability.IMMUTABLE, true);
        return new Expression.Call(function, arguments, type);
    }
}
