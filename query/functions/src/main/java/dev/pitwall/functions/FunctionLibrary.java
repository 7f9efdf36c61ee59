package dev.pitwall.functions;

import dev.pitwall.core.type.Type;
import dev.pitwall.functions.aggregate.ApproximateAggregate;
import dev.pitwall.functions.aggregate.BuiltInAggregate;
import dev.pitwall.functions.aggregate.SafeAggregate;
import dev.pitwall.functions.cast.Casts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds built-in functions by name, in any case. Only what is asked for is loaded.
 *
 * <p>An operator's name starts with a dollar sign. {@code docs/functions.md} lists each with its signatures.
 */
public final class FunctionLibrary {
    private static final Map<String, List<ScalarOverload>> SCALARS = new ConcurrentHashMap<>();

    private FunctionLibrary() {}

    /** The overloads of a scalar function or operator, if any, in the order of {@link ScalarType}'s constants. */
    public static List<ScalarOverload> scalars(String name) {
        String key = name.toUpperCase(Locale.ROOT);
        return FunctionIndex.names().contains(key) ? SCALARS.computeIfAbsent(key, FunctionIndex::overloads) : List.of();
    }

    /** The overload that takes exactly these types, which must exist. */
    public static ScalarFunction scalar(String name, List<Type> argumentTypes) {
        for (ScalarOverload overload : scalars(name)) {
            if (overload.signature().resultFor(argumentTypes).isPresent()) {
                return overload.function();
            }
        }
        throw new IllegalArgumentException("No function " + name + " of " + argumentTypes);
    }

    /** The signatures of an aggregate function, if any. COUNT with no arguments is COUNT(*). */
    public static List<Signature> aggregates(String name) {
        return BuiltInAggregate.find(name)
                .map(BuiltInAggregate::signatures)
                .or(() -> ApproximateAggregate.find(name).map(ApproximateAggregate::signatures))
                .orElse(List.of());
    }

    /** The aggregate function that takes exactly these types, which must exist. */
    public static AggregateFunction aggregate(String name, List<Type> argumentTypes) {
        return BuiltInAggregate.find(name)
                .flatMap(aggregate -> aggregate.bind(argumentTypes))
                .or(() -> ApproximateAggregate.find(name).flatMap(aggregate -> aggregate.bind(argumentTypes)))
                .orElseThrow(() -> new IllegalArgumentException("No aggregate " + name + " of " + argumentTypes));
    }

    /** The aggregate as {@code SAFE.} calls it. */
    public static AggregateFunction safe(AggregateFunction function) {
        return function.fallible() ? new SafeAggregate(function) : function;
    }

    /** The function, named {@code $CAST}, that CAST calls, or nothing if there is no such cast. */
    public static Optional<ScalarFunction> cast(Type from, Type to) {
        return Casts.find(from, to);
    }

    /** The names of all scalar and aggregate functions, in upper case, without the operators. */
    public static SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(FunctionIndex.names());
        names.removeIf(name -> name.startsWith("$"));
        for (BuiltInAggregate aggregate : BuiltInAggregate.values()) {
            names.add(aggregate.name());
        }
        for (ApproximateAggregate aggregate : ApproximateAggregate.values()) {
            names.add(aggregate.sqlName());
        }
        return names;
    }
}
