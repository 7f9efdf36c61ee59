package dev.pitwall.core.vector;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Timestamp;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Values of the {@link Layout#PAIR} layout: the two components of their record. They order by the high word, signed,
 * and then the low word, unsigned. For that, a UUID's first bit is stored flipped.
 */
public final class PairVector extends FlatVector {
    private final long[] highs;
    private final long[] lows;

    public PairVector(Type type, long[] highs, long[] lows, boolean @Nullable [] nulls, int size) {
        super(type, size, nulls);
        this.highs = highs;
        this.lows = lows;
    }

    public static long highOf(Object value) {
        return switch (value) {
            case Timestamp timestamp -> timestamp.seconds();
            case DateTime dateTime -> dateTime.seconds();
            case Interval interval -> interval.lengthMicros();
            default -> ((UUID) value).getMostSignificantBits() ^ Long.MIN_VALUE;
        };
    }

    public static long lowOf(Object value) {
        return switch (value) {
            case Timestamp timestamp -> timestamp.nanos();
            case DateTime dateTime -> dateTime.nanos();
            case Interval interval -> interval.parts();
            default -> ((UUID) value).getLeastSignificantBits();
        };
    }

    public static Object decode(Type type, long high, long low) {
        return switch ((ScalarType) type) {
            case TIMESTAMP -> new Timestamp(high, low);
            case DATETIME -> new DateTime(high, low);
            case INTERVAL -> new Interval(high, low);
            case UUID -> new UUID(high ^ Long.MIN_VALUE, low);
            default -> throw new IllegalArgumentException(type + " is not stored as two longs");
        };
    }

    /** The bits of the low word that count when values of this type are compared. */
    public static long comparedBits(Type type) {
        return type == ScalarType.INTERVAL ? Interval.LENGTH_BITS : -1L;
    }

    public static int compare(long high, long low, long otherHigh, long otherLow, long comparedBits) {
        return high != otherHigh
                ? Long.compare(high, otherHigh)
                : Long.compareUnsigned(low & comparedBits, otherLow & comparedBits);
    }

    public long[] highs() {
        return highs;
    }

    public long[] lows() {
        return lows;
    }

    @Override
    Object valueAt(int row) {
        return decode(type(), highs[row], lows[row]);
    }

    @Override
    FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls) {
        return new PairVector(
                type(), Rows.gather(highs, rows, count), Rows.gather(lows, rows, count), gatheredNulls, count);
    }

    @Override
    long valueBytes() {
        return 2L * Long.BYTES * highs.length;
    }
}
