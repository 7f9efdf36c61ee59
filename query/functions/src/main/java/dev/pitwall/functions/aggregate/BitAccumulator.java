package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/** BIT_AND, BIT_OR and BIT_XOR. */
final class BitAccumulator extends NullSkippingAccumulator {
    private final long identity;
    private final LongBinaryOperator operator;
    private final SeenGroups seen = new SeenGroups();
    private long[] bits = {};

    BitAccumulator(long identity, LongBinaryOperator operator) {
        this.identity = identity;
        this.operator = operator;
    }

    @Override
    void resize(int newCapacity) {
        int oldCapacity = bits.length;
        bits = Arrays.copyOf(bits, newCapacity);
        Arrays.fill(bits, oldCapacity, newCapacity, identity);
        seen.resize(newCapacity);
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        long[] stored = ((LongVector) values).values();
        for (int i = 0; i < rows.count(); i++) {
            int group = rows.groups()[i];
            bits[group] = operator.applyAsLong(bits[group], stored[rows.ids()[i]]);
        }
        seen.mark(rows);
    }

    @Override
    public Vector results(int start, int end) {
        return new LongVector(INT64, Arrays.copyOfRange(bits, start, end), seen.nulls(start, end), end - start);
    }

    @Override
    public long retainedBytes() {
        return (long) Long.BYTES * bits.length + seen.retainedBytes();
    }
}
