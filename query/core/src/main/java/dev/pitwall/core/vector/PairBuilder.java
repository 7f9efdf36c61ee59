package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a {@link PairVector}. */
public final class PairBuilder extends VectorBuilder {
    private long[] highs = {};
    private long[] lows = {};

    public PairBuilder(Type type) {
        super(type);
    }

    public void appendPair(long high, long low) {
        reserve(1);
        highs[size] = high;
        lows[size++] = low;
    }

    @Override
    void resize() {
        highs = Arrays.copyOf(highs, capacity);
        lows = Arrays.copyOf(lows, capacity);
    }

    @Override
    void store(Object value) {
        highs[size] = PairVector.highOf(value);
        lows[size] = PairVector.lowOf(value);
    }

    @Override
    void storeNull() {
        highs[size] = 0;
        lows[size] = 0;
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        PairVector pairs = (PairVector) source;
        Rows.gather(pairs.highs(), rows, count, highs, size);
        Rows.gather(pairs.lows(), rows, count, lows, size);
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return new PairVector(type, highs, lows, nullRows, size);
    }
}
