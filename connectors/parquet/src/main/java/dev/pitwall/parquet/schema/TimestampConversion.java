package dev.pitwall.parquet.schema;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.parquet.encoding.RawValues;
import org.jspecify.annotations.Nullable;

/** An instant or a wall-clock reading, counted from 1970. */
record TimestampConversion(ScalarType type, long unitsPerSecond) implements Conversion {
    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        long[] stored = raw.longs();
        long[] seconds = raw.spare(0);
        long[] nanos = raw.spare(1);
        long nanosPerUnit = 1_000_000_000 / unitsPerSecond;
        for (int i = 0; i < count; i++) {
            seconds[i] = Math.floorDiv(stored[i], unitsPerSecond);
            nanos[i] = (stored[i] - seconds[i] * unitsPerSecond) * nanosPerUnit;
        }
        return checked(type, seconds, nanos, nulls, count);
    }

    static FlatVector checked(ScalarType type, long[] seconds, long[] nanos, boolean @Nullable [] nulls, int count) {
        int bad = NumberConversion.firstOutside(seconds, count, Timestamp.MIN_SECONDS, Timestamp.MAX_SECONDS);
        if (bad >= 0) {
            throw SqlException.outOfRange(
                    "second " + seconds[bad] + " from 1970-01-01 is outside " + type + "'s years, 1 to 9999");
        }
        return new PairVector(type, seconds, nanos, nulls, count);
    }
}
