package dev.pitwall.engine;

import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values of a statement's parameters. Unused ones are allowed.
 *
 * @param named for {@code @name}, whatever its case
 * @param positional for each {@code ?}, in order
 */
public record Parameters(Map<String, Value> named, List<Value> positional) {
    public static final Parameters NONE = new Parameters(Map.of(), List.of());

    public sealed interface Value {}

    /** An object of the type's value class, or NULL. */
    public record Typed(Type type, @Nullable Object value) implements Value {}

    /** Text, or NULL, that is cast to the type that its place calls for, and is a STRING where any type would do. */
    public record Untyped(@Nullable String text) implements Value {}

    ParameterValues forAnalyzer(boolean describing) {
        Map<String, ParameterValues.Value> byName = new LinkedHashMap<>();
        named.forEach((name, value) -> byName.put(name, forAnalyzer(value)));
        return new ParameterValues(byName, Lists.map(positional, Parameters::forAnalyzer), describing);
    }

    private static ParameterValues.Value forAnalyzer(Value value) {
        return switch (value) {
            case Typed typed -> new ParameterValues.Typed(typed.type(), typed.value());
            case Untyped untyped -> new ParameterValues.Untyped(untyped.text());
        };
    }
}
