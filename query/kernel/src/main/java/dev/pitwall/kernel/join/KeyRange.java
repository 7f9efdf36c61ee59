package dev.pitwall.kernel.join;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import org.jspecify.annotations.Nullable;

/** The least and the greatest of some integers, dates or times, as they are stored. */
record KeyRange(long min, long max) {
    /** Null if the type is another, or if every value is NULL. */
    static @Nullable KeyRange of(FlatVector keys) {
        if (!ScalarType.isIntegral(keys.type())) {
            return null;
        }
        long[] values = ((LongVector) keys).values();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int row = 0; row < keys.size(); row++) {
            if (!keys.isNull(row)) {
                min = Math.min(min, values[row]);
                max = Math.max(max, values[row]);
            }
        }
        return min <= max ? new KeyRange(min, max) : null;
    }
}
