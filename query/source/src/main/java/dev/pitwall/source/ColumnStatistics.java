package dev.pitwall.source;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one column in a table or a part of it. A float column may hold NaN whatever these say.
 *
 * @param min no value is lower, NULL and NaN aside; absent if unknown
 * @param max no value is higher, NULL and NaN aside; absent if unknown
 * @param nullCount exact
 * @param distinctCount an estimate
 */
public record ColumnStatistics(
        @Nullable Object min, @Nullable Object max, OptionalLong nullCount, OptionalLong distinctCount) {
    public static final ColumnStatistics UNKNOWN =
            new ColumnStatistics(null, null, OptionalLong.empty(), OptionalLong.empty());
}
