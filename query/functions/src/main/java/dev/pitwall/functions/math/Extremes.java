package dev.pitwall.functions.math;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Values;
import dev.pitwall.functions.Signature.Constraint;
import dev.pitwall.functions.SqlFunction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** GREATEST and LEAST. */
public final class Extremes {
    private Extremes() {}

    @SqlFunction(
            value = "GREATEST",
            requires = Constraint.ORDERABLE,
            fallible = false,
            doc = "The greatest argument. NULL if any is NULL, and otherwise NaN if any is NaN.")
    public static Object greatest(Object... values) {
        return requireNonNull(among(Arrays.asList(values), 1));
    }

    @SqlFunction(
            value = "LEAST",
            requires = Constraint.ORDERABLE,
            fallible = false,
            doc = "The least argument. NULL if any is NULL, and otherwise NaN if any is NaN.")
    public static Object least(Object... values) {
        return requireNonNull(among(Arrays.asList(values), -1));
    }

    /** The greatest value for a direction of 1, or the least for -1. NULLs are skipped, and NaN wins. */
    public static @Nullable Object among(List<? extends @Nullable Object> values, int direction) {
        Object best = null;
        for (Object value : values) {
            if (Values.isNaN(value)) {
                return value;
            }
            if (value != null && (best == null || Integer.signum(Values.compare(value, best)) == direction)) {
                best = value;
            }
        }
        return best;
    }
}
