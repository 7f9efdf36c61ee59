package dev.pitwall.core.vector;

import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;

/** Measures the part of values that a count of rows does not bound: the content of strings and arrays. */
public final class VariableBytes {
    /** What an element counts for beside its own content. */
    static final long PER_ELEMENT = Long.BYTES;

    private VariableBytes() {}

    public static boolean occurIn(Type type) {
        return switch (type.layout()) {
            case LONG, PAIR, DECIMAL -> false;
            case BYTES, ARRAY -> true;
            case STRUCT -> ((StructType) type).fields().stream().anyMatch(field -> occurIn(field.type()));
        };
    }

    /** What a copy of the row adds to {@link VectorBuilder#variableBytes}. */
    public static long ofRow(Vector vector, int row) {
        int id = vector instanceof FlatVector ? row : vector.ids()[row];
        return ofRows(vector.base(), id, id + 1);
    }

    /** How many of the first rows it takes to pass {@code maxBytes}, or all if they do not. */
    public static int rowsToFill(Vector vector, long maxBytes) {
        int count = 0;
        for (long bytes = 0; count < vector.size() && bytes <= maxBytes; count++) {
            bytes += ofRow(vector, count);
        }
        return count;
    }

    private static long ofRows(FlatVector vector, int start, int end) {
        long bytes = 0;
        if (vector instanceof StructVector struct) {
            for (FlatVector field : struct.fields()) {
                bytes += ofRows(field, start, end);
            }
        } else if (vector instanceof RangeVector ranges) {
            for (int row = start; row < end; row++) {
                bytes += ranges.isNull(row) ? 0 : ofRange(ranges, ranges.starts()[row], ranges.ends()[row]);
            }
        }
        return bytes;
    }

    private static long ofRange(RangeVector vector, int start, int end) {
        return vector instanceof ArrayVector arrays
                ? PER_ELEMENT * (end - start) + ofRows(arrays.elements(), start, end)
                : end - start;
    }
}
