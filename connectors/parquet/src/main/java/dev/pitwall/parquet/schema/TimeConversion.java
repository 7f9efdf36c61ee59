package dev.pitwall.parquet.schema;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.parquet.encoding.RawValues;
import org.jspecify.annotations.Nullable;

/** A time of day, counted from midnight. */
record TimeConversion(long nanosPerUnit) implements Conversion {
    private static final long NANOS_PER_DAY = 86_400_000_000_000L;

    @Override
    public ScalarType type() {
        return ScalarType.TIME;
    }

    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        long[] stored = raw.longs();
        int bad = NumberConversion.firstOutside(stored, count, 0, NANOS_PER_DAY / nanosPerUnit - 1);
        if (bad >= 0) {
            throw SqlException.outOfRange("the stored value " + stored[bad] + " is not a TIME within one day");
        }
        long[] nanos = raw.spare(0);
        for (int i = 0; i < count; i++) {
            nanos[i] = stored[i] * nanosPerUnit;
        }
        return new LongVector(ScalarType.TIME, nanos, nulls, count);
    }
}
