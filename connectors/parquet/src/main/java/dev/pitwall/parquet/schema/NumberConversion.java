package dev.pitwall.parquet.schema;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.WideDecimalVector;
import dev.pitwall.parquet.encoding.RawValues;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers that need no parameter to be understood. */
public enum NumberConversion implements Conversion {
    BOOLEAN(ScalarType.BOOL),
    SIGNED(ScalarType.INT64),
    UNSIGNED_32(ScalarType.INT64),
    UNSIGNED_64(ScalarType.NUMERIC),
    FLOAT(ScalarType.FLOAT32),
    DOUBLE(ScalarType.FLOAT64),
    DATE(ScalarType.DATE);

    private final ScalarType type;

    NumberConversion(ScalarType type) {
        this.type = type;
    }

    @Override
    public ScalarType type() {
        return type;
    }

    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        long[] stored = raw.longs();
        if (this == UNSIGNED_64 && firstOutside(stored, count, 0, Long.MAX_VALUE) >= 0) {
            @Nullable BigDecimal[] wide = new BigDecimal[count];
            Arrays.setAll(wide, row -> new BigDecimal(Long.toUnsignedString(stored[row])));
            return new WideDecimalVector(type, wide, nulls, count);
        }
        long[] values = switch (this) {
            case BOOLEAN, SIGNED, UNSIGNED_64, DOUBLE -> stored;
            case UNSIGNED_32 -> zeroExtend(stored, count, raw.spare(0));
            case FLOAT -> widenFloats(stored, count, raw.spare(0));
            case DATE -> checkDates(stored, count);
        };
        return new LongVector(type, values, nulls, count);
    }

    /** The place of the first value outside the bounds, or -1. */
    static int firstOutside(long[] values, int count, long min, long max) {
        for (int i = 0; i < count; i++) {
            if (values[i] < min || values[i] > max) {
                return i;
            }
        }
        return -1;
    }

    private static long[] zeroExtend(long[] stored, int count, long[] target) {
        for (int i = 0; i < count; i++) {
            target[i] = stored[i] & 0xFFFF_FFFFL;
        }
        return target;
    }

    private static long[] widenFloats(long[] stored, int count, long[] target) {
        for (int i = 0; i < count; i++) {
            target[i] = Double.doubleToRawLongBits(Float.intBitsToFloat((int) stored[i]));
        }
        return target;
    }

    private static long[] checkDates(long[] days, int count) {
        int bad = firstOutside(days, count, Date.MIN_DAYS, Date.MAX_DAYS);
        if (bad >= 0) {
            throw SqlException.outOfRange("day " + days[bad] + " from 1970-01-01 is outside DATE's years, 1 to 9999");
        }
        return days;
    }
}
