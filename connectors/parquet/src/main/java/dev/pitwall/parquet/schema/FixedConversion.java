package dev.pitwall.parquet.schema;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.RawValues;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Values with a layout of their own in a fixed number of bytes. */
public enum FixedConversion implements Conversion {
    FLOAT16(ScalarType.FLOAT32),
    UUID(ScalarType.UUID),
    INTERVAL(ScalarType.INTERVAL),
    INT96(ScalarType.TIMESTAMP);

    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final ScalarType type;

    FixedConversion(ScalarType type) {
        this.type = type;
    }

    @Override
    public ScalarType type() {
        return type;
    }

    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        long[] highs = raw.spare(0);
        long[] lows = raw.spare(1);
        for (int row = 0; row < count; row++) {
            if (raw.starts()[row] == raw.ends()[row]) {
                highs[row] = 0;
                lows[row] = 0;
            } else {
                decode(raw.data(), raw.starts()[row], highs, lows, row);
            }
        }
        return switch (this) {
            case FLOAT16 -> new LongVector(type, highs, nulls, count);
            case UUID, INTERVAL -> new PairVector(type, highs, lows, nulls, count);
            case INT96 -> TimestampConversion.checked(type, highs, lows, nulls, count);
        };
    }

    private void decode(byte[] data, int start, long[] highs, long[] lows, int row) {
        switch (this) {
            case FLOAT16 ->
                highs[row] = Double.doubleToRawLongBits(Float.float16ToFloat((short) Bits.intAt(data, start)));
            case UUID -> {
                highs[row] = Long.reverseBytes(Bits.longAt(data, start)) ^ Long.MIN_VALUE;
                lows[row] = Long.reverseBytes(Bits.longAt(data, start + 8));
            }
            case INTERVAL -> {
                Interval interval = Interval.of(
                        Integer.toUnsignedLong(Bits.intAt(data, start)),
                        Integer.toUnsignedLong(Bits.intAt(data, start + 4)),
                        Duration.ofMillis(Integer.toUnsignedLong(Bits.intAt(data, start + 8))));
                highs[row] = PairVector.highOf(interval);
                lows[row] = PairVector.lowOf(interval);
            }
            case INT96 -> {
                long nanosOfDay = Bits.longAt(data, start);
                long days = Bits.intAt(data, start + 8) - JULIAN_DAY_OF_1970;
                highs[row] = days * 86_400 + Math.floorDiv(nanosOfDay, NANOS_PER_SECOND);
                lows[row] = Math.floorMod(nanosOfDay, NANOS_PER_SECOND);
            }
        }
    }
}
