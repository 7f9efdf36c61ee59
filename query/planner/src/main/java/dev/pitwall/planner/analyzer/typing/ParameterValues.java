package dev.pitwall.planner.analyzer.typing;

import dev.pitwall.core.type.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values of a statement's parameters.
 *
 * @param named by name, in any case
 * @param describing whether the statement will not run, so that a parameter may go without a value
 */
public record ParameterValues(Map<String, Value> named, List<Value> positional, boolean describing) {
    public static final ParameterValues NONE = new ParameterValues(Map.of(), List.of(), false);

    public sealed interface Value {}

    /** An object of the type's value class, or NULL. */
    public record Typed(Type type, @Nullable Object value) implements Value {}

    /** Text, or NULL, that is cast to the type that its place calls for, and is a STRING where any type would do. */
    public record Untyped(@Nullable String text) implements Value {}
}
