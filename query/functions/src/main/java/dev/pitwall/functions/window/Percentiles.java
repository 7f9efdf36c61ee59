package dev.pitwall.functions.window;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Percentiles of values that are in order, with any NULLs first. Positions are worked out exactly. */
public final class Percentiles {
    private Percentiles() {}

    /** Where PERCENTILE_DISC finds its result among {@code count} values, counted from 0. */
    public static int discretePosition(BigDecimal fraction, int count) {
        BigDecimal rank = fraction.multiply(BigDecimal.valueOf(count)).setScale(0, RoundingMode.CEILING);
        return Math.max(0, rank.intValue() - 1);
    }

    /** PERCENTILE_CONT of one or more values. Between a NULL and a number it gives the number. */
    public static @Nullable Object continuous(
            BigDecimal fraction, Type type, IntFunction<@Nullable Object> values, int count) {
        BigDecimal position = fraction.multiply(BigDecimal.valueOf(count - 1L));
        int below = position.intValue();
        BigDecimal weight = position.subtract(BigDecimal.valueOf(below));
        Object low = values.apply(below);
        if (weight.signum() == 0) {
            return low;
        }
        Object high = values.apply(below + 1);
        if (low == null || high == null) {
            return high;
        }
        if (low instanceof Double a && high instanceof Double b) {
            return Double.isFinite(a) && Double.isFinite(b)
                    ? between(new BigDecimal(a), new BigDecimal(b), weight).doubleValue()
                    : a + b;
        }
        return Decimals.fit(between((BigDecimal) low, (BigDecimal) high, weight), type);
    }

    private static BigDecimal between(BigDecimal low, BigDecimal high, BigDecimal weight) {
        return low.add(high.subtract(low).multiply(weight));
    }
}
