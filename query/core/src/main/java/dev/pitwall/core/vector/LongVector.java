package dev.pitwall.core.vector;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.Time;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Values of the {@link Layout#LONG} layout, and decimals that fit a {@code long} at one scale. */
public final class LongVector extends FlatVector {
    private final long[] values;
    private final int scale;

    public LongVector(Type type, long[] values, boolean @Nullable [] nulls, int size) {
        this(type, values, 0, nulls, size);
    }

    /** Decimals: row {@code i} is {@code values[i] / 10^scale}. The scale is at most the type's, and at most 18. */
    public LongVector(Type type, long[] values, int scale, boolean @Nullable [] nulls, int size) {
        super(type, size, nulls);
        this.values = values;
        this.scale = scale;
    }

    /** How a value of the {@link Layout#LONG} layout is stored. */
    public static long encode(Object value) {
        return switch (value) {
            case Long number -> number;
            case Boolean truth -> truth ? 1 : 0;
            case Date date -> date.days();
            case Time time -> time.nanos();
            default -> Double.doubleToRawLongBits(((Number) value).doubleValue());
        };
    }

    /** The reverse of {@link #encode}. */
    public static Object decode(Type type, long stored) {
        return switch ((ScalarType) type) {
            case INT64 -> stored;
            case BOOL -> stored != 0;
            case FLOAT64 -> Double.longBitsToDouble(stored);
            case FLOAT32 -> (float) Double.longBitsToDouble(stored);
            case DATE -> new Date(stored);
            case TIME -> new Time(stored);
            default -> throw new IllegalArgumentException(type + " is not stored as one long");
        };
    }

    public long[] values() {
        return values;
    }

    public int scale() {
        return scale;
    }

    @Override
    Object valueAt(int row) {
        return type().layout() == Layout.DECIMAL ? BigDecimal.valueOf(values[row], scale) : decode(type(), values[row]);
    }

    @Override
    FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls) {
        return new LongVector(type(), Rows.gather(values, rows, count), scale, gatheredNulls, count);
    }

    @Override
    long valueBytes() {
        return (long) Long.BYTES * values.length;
    }
}
