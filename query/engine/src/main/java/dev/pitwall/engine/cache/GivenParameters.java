package dev.pitwall.engine.cache;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Binder;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The parameters of one execution: their types, which choose a plan, and their values, which it is bound to. */
final class GivenParameters implements Binder.Arguments {
    private final List<ParameterValues.Value> positional;
    private final SortedMap<String, ParameterValues.Value> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    GivenParameters(ParameterValues values) {
        positional = values.positional();
        named.putAll(values.named());
    }

    /** Equal for two executions only if their parameters have the same places, names and types. */
    List<Object> types() {
        List<Object> types = new ArrayList<>(positional.size() + 2 * named.size());
        for (ParameterValues.Value value : positional) {
            types.add(typeOf(value));
        }
        named.forEach((name, value) -> {
            types.add(name);
            types.add(typeOf(value));
        });
        return types;
    }

    @Override
    public @Nullable Object valueOf(Binder.Parameter parameter) {
        ParameterValues.Value value = parameter.name().isEmpty()
                ? positional.get(parameter.position())
                : requireNonNull(named.get(parameter.name()));
        return switch (value) {
            case ParameterValues.Typed typed -> typed.value();
            case ParameterValues.Untyped(String text) -> text == null ? null : Utf8.of(text);
        };
    }

    private static Object typeOf(ParameterValues.Value value) {
        return value instanceof ParameterValues.Typed typed ? typed.type() : ParameterValues.Untyped.class;
    }
}
