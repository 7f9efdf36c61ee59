package dev.pitwall.plan.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.Environment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Computes the late constants of a plan for one execution. For any thread. */
public final class Binder {
    /** Where one late constant comes from. */
    sealed interface Slot {}

    /** A named parameter, or with the empty name the {@code ?} at a position from 0. */
    public record Parameter(String name, int position) implements Slot {}

    /** It may read the slots before its own. */
    non-sealed interface Formula extends Slot {
        @Nullable
        Object value(Environment environment);
    }

    public interface Arguments {
        @Nullable
        Object valueOf(Parameter parameter);
    }

    private final Slot[] slots;
    private final Expression.@Nullable Literal[] required;

    Binder(List<Slot> slots, Map<Integer, Expression.Literal> settled) {
        this.slots = slots.toArray(Slot[]::new);
        this.required = new Expression.Literal[slots.size()];
        settled.forEach((slot, value) -> required[slot] = value);
    }

    /** Whether every execution has the same constants. */
    public boolean isEmpty() {
        return slots.length == 0;
    }

    /**
     * The environment with the late values, or null if the plan does not serve these arguments: it was made for another
     * value of one, or a constant fails. A plan that is made for the values knows whether that error is due.
     */
    public @Nullable Environment bind(Arguments arguments, Environment environment) {
        @Nullable Object[] values = new Object[slots.length];
        Environment bound = environment.withLateValues(Arrays.<@Nullable Object>asList(values));
        try {
            for (int i = 0; i < slots.length; i++) {
                values[i] = switch (slots[i]) {
                    case Parameter parameter -> arguments.valueOf(parameter);
                    case Formula formula -> formula.value(bound);
                };
                Expression.Literal only = required[i];
                if (only != null && !Objects.equals(only.value(), values[i])) {
                    return null;
                }
            }
        } catch (SqlException _) {
            return null;
        }
        return bound;
    }
}
