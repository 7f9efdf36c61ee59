package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a {@link LongVector} of any type but the decimals. */
public final class LongBuilder extends VectorBuilder {
    private long[] values = {};

    public LongBuilder(Type type) {
        super(type);
    }

    public void appendLong(long stored) {
        reserve(1);
        values[size++] = stored;
    }

    @Override
    void resize() {
        values = Arrays.copyOf(values, capacity);
    }

    @Override
    void store(Object value) {
        values[size] = LongVector.encode(value);
    }

    @Override
    void storeNull() {
        values[size] = 0;
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        Rows.gather(((LongVector) source).values(), rows, count, values, size);
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return new LongVector(type, values, nullRows, size);
    }
}
