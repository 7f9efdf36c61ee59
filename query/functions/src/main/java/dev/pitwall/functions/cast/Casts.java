package dev.pitwall.functions.cast;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.ScalarFunction;
import dev.pitwall.functions.ScalarOverload;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the function for a cast, and casts arrays and structs part by part. */
public final class Casts {
    private static final String NAME = "$CAST";
    private static final Map<List<Type>, Optional<ScalarFunction>> SCALAR_CASTS = new ConcurrentHashMap<>();

    private Casts() {}

    public static Optional<ScalarFunction> find(Type from, Type to) {
        if (from.equals(to)) {
            return Optional.of(structural("unchanged", false));
        }
        if (from instanceof ArrayType(Type source) && to instanceof ArrayType(Type target)) {
            return find(source, target).map(element -> structural("partByPart", element.fallible()));
        }
        if (from instanceof StructType(List<Field> sources) && to instanceof StructType(List<Field> targets)) {
            return sources.size() == targets.size() ? findForFields(sources, targets) : Optional.empty();
        }
        return from instanceof ScalarType && to instanceof ScalarType
                ? SCALAR_CASTS.computeIfAbsent(List.of(from, to), _ -> findScalar(from, to))
                : Optional.empty();
    }

    /** Casts one value, where {@link #find} says that there is a cast. For literals and parameters. */
    public static @Nullable Object apply(@Nullable Object value, Type from, Type to, Environment environment) {
        if (value == null || from.equals(to)) {
            return value;
        }
        ScalarFunction cast = find(from, to).orElseThrow();
        CallContext context = new CallContext(List.of(from), to, environment);
        try {
            Object result = cast.parameters().size() == 1
                    ? cast.method().invoke(null, value)
                    : cast.method().invoke(null, value, context);
            return result instanceof BigDecimal decimal ? Decimals.fit(decimal, to) : result;
        } catch (InvocationTargetException e) {
            throw SqlException.from(requireNonNull(e.getCause()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Object unchanged(Object value, CallContext context) {
        return value;
    }

    public static Object partByPart(Object value, CallContext context) {
        Type from = context.argumentTypes().getFirst();
        Type to = context.resultType();
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof ArrayValue array) {
            Type target = ((ArrayType) to).element();
            for (int i = 0; i < array.length(); i++) {
                parts.add(apply(array.get(i), ((ArrayType) from).element(), target, context.environment()));
            }
            return ArrayValue.of(target, parts);
        }
        List<Field> sources = ((StructType) from).fields();
        List<Field> targets = ((StructType) to).fields();
        for (int i = 0; i < sources.size(); i++) {
            Object field = ((StructValue) value).get(i);
            parts.add(apply(field, sources.get(i).type(), targets.get(i).type(), context.environment()));
        }
        return new StructValue(parts);
    }

    private static Optional<ScalarFunction> findForFields(List<Field> sources, List<Field> targets) {
        boolean fallible = false;
        for (int i = 0; i < sources.size(); i++) {
            Optional<ScalarFunction> cast =
                    find(sources.get(i).type(), targets.get(i).type());
            if (cast.isEmpty()) {
                return cast;
            }
            fallible |= cast.get().fallible();
        }
        return Optional.of(structural("partByPart", fallible));
    }

    private static Optional<ScalarFunction> findScalar(Type from, Type to) {
        for (ScalarOverload overload : FunctionLibrary.scalars(NAME)) {
            if (overload.signature().resultFor(List.of(from)).equals(Optional.of(to))) {
                return Optional.of(overload.function());
            }
        }
        return Optional.empty();
    }

    private static ScalarFunction structural(String method, boolean fallible) {
        try {
            return new ScalarFunction(
                    NAME,
                    Casts.class.getMethod(method, Object.class, CallContext.class),
                    List.of(new ScalarFunction.Parameter.Argument(false), new ScalarFunction.Parameter.Context()),
                    ScalarFunction.Stability.IMMUTABLE,
                    fallible);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
