package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import java.util.Arrays;

/** MIN and MAX of values stored as one {@code long}. Each maps to a key, and the greatest key wins. */
final class LongExtremeAccumulator extends NullSkippingAccumulator {
    private final Type type;
    private final boolean floats;

    /** All ones for MIN, since flipping every bit reverses the order. */
    private final long flip;

    private final SeenGroups seen = new SeenGroups();
    private long[] keys = {};

    LongExtremeAccumulator(Type type, boolean greatest) {
        this.type = type;
        this.floats = ScalarType.isFloat(type);
        this.flip = greatest ? 0 : -1;
    }

    @Override
    void resize(int newCapacity) {
        int oldCapacity = keys.length;
        keys = Arrays.copyOf(keys, newCapacity);
        Arrays.fill(keys, oldCapacity, newCapacity, Long.MIN_VALUE);
        seen.resize(newCapacity);
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        long[] stored = ((LongVector) values).values();
        int[] groups = rows.groups();
        int[] ids = rows.ids();
        if (rows.groupCount() == 1) {
            long best = keys[0];
            for (int i = 0; i < rows.count(); i++) {
                best = Math.max(best, key(stored[ids[i]]));
            }
            keys[0] = best;
        } else {
            for (int i = 0; i < rows.count(); i++) {
                long key = key(stored[ids[i]]);
                if (key > keys[groups[i]]) {
                    keys[groups[i]] = key;
                }
            }
        }
        seen.mark(rows);
    }

    @Override
    public Vector results(int start, int end) {
        long[] stored = new long[end - start];
        for (int i = 0; i < stored.length; i++) {
            stored[i] = value(keys[start + i]);
        }
        return new LongVector(type, stored, seen.nulls(start, end), stored.length);
    }

    @Override
    public long retainedBytes() {
        return (long) Long.BYTES * keys.length + seen.retainedBytes();
    }

    private long key(long stored) {
        if (!floats) {
            return stored ^ flip;
        }
        return Double.isNaN(Double.longBitsToDouble(stored)) ? Long.MAX_VALUE : ordered(stored) ^ flip;
    }

    private long value(long key) {
        if (!floats) {
            return key ^ flip;
        }
        return key == Long.MAX_VALUE ? Double.doubleToRawLongBits(Double.NaN) : ordered(key ^ flip);
    }

    /** Makes the bits of floats sort as integers, and back. */
    private static long ordered(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }
}
