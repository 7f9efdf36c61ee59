package dev.pitwall.core.vector;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Type;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Decimals of which at least one is too long for a {@link LongVector}. */
public final class WideDecimalVector extends FlatVector {
    /** A reference, a BigDecimal, and the BigInteger inside it. */
    static final int BYTES_PER_VALUE = 112;

    private final @Nullable BigDecimal[] values;

    public WideDecimalVector(Type type, @Nullable BigDecimal[] values, boolean @Nullable [] nulls, int size) {
        super(type, size, nulls);
        this.values = values;
    }

    @Override
    BigDecimal valueAt(int row) {
        return requireNonNull(values[row]);
    }

    @Override
    FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls) {
        @Nullable BigDecimal[] picked = new BigDecimal[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[rows[i]];
        }
        return new WideDecimalVector(type(), picked, gatheredNulls, count);
    }

    @Override
    long valueBytes() {
        return (long) BYTES_PER_VALUE * size();
    }
}
