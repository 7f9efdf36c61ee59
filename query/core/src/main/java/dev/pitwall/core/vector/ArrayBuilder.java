package dev.pitwall.core.vector;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.ArrayValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds an {@link ArrayVector}. */
final class ArrayBuilder extends VectorBuilder {
    private final VectorBuilder elements;
    private int[] starts = {};
    private int[] ends = {};

    ArrayBuilder(ArrayType type) {
        super(type);
        elements = VectorBuilder.of(type.element());
    }

    @Override
    public void clear() {
        super.clear();
        elements.clear();
    }

    @Override
    public long variableBytes() {
        return VariableBytes.PER_ELEMENT * elements.size() + elements.variableBytes();
    }

    @Override
    void resize() {
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
    }

    @Override
    void store(Object value) {
        ArrayValue array = (ArrayValue) value;
        put(size, array.elements(), array.start(), array.end());
    }

    @Override
    void storeNull() {
        starts[size] = 0;
        ends[size] = 0;
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        ArrayVector arrays = (ArrayVector) source;
        for (int i = 0; i < count; i++) {
            int start = arrays.starts()[rows[i]];
            put(size + i, arrays.elements(), start, arrays.isNull(rows[i]) ? start : arrays.ends()[rows[i]]);
        }
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return new ArrayVector(type, elements.build(), starts, ends, nullRows, size);
    }

    private void put(int row, Vector source, int start, int end) {
        starts[row] = elements.size();
        if (end > start) {
            elements.append(source, Rows.range(start, end), end - start);
        }
        ends[row] = elements.size();
    }
}
