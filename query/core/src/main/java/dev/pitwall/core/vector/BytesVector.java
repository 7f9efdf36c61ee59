package dev.pitwall.core.vector;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import org.jspecify.annotations.Nullable;

/** Values of the {@link Layout#BYTES} layout. */
public final class BytesVector extends RangeVector {
    private final byte[] data;

    public BytesVector(Type type, byte[] data, int[] starts, int[] ends, boolean @Nullable [] nulls, int size) {
        super(type, starts, ends, nulls, size);
        this.data = data;
    }

    public byte[] data() {
        return data;
    }

    @Override
    Object valueAt(int row) {
        int start = starts()[row];
        int end = ends()[row];
        if (type() == ScalarType.STRING) {
            return new Utf8(data, start, end);
        }
        return type() == ScalarType.JSON ? new Json(data, start, end) : new Bytes(data, start, end);
    }

    @Override
    RangeVector withRanges(int[] newStarts, int[] newEnds, boolean @Nullable [] newNulls, int count) {
        return new BytesVector(type(), data, newStarts, newEnds, newNulls, count);
    }

    @Override
    long contentBytes() {
        return data.length;
    }
}
