package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import org.jspecify.annotations.Nullable;

/** Arrays, as ranges of one vector of elements. */
public final class ArrayVector extends RangeVector {
    private final FlatVector elements;

    public ArrayVector(Type type, FlatVector elements, int[] starts, int[] ends, boolean @Nullable [] nulls, int size) {
        super(type, starts, ends, nulls, size);
        this.elements = elements;
    }

    public FlatVector elements() {
        return elements;
    }

    @Override
    Object valueAt(int row) {
        return new ArrayValue(elements, starts()[row], ends()[row]);
    }

    @Override
    RangeVector withRanges(int[] newStarts, int[] newEnds, boolean @Nullable [] newNulls, int count) {
        return new ArrayVector(type(), elements, newStarts, newEnds, newNulls, count);
    }

    @Override
    long contentBytes() {
        return elements.retainedBytes();
    }
}
