package dev.pitwall.kernel.window;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;

import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import java.util.BitSet;
import java.util.List;

/** The stretches of a chunk's rows that agree on some keys, read from first to last. */
final class Runs {
    private final List<PagedVector> keys;
    private final int rowCount;

    /** Which rows start a run, of those from {@link #markedStart} up to {@link #markedEnd}. */
    private final BitSet firstRows = new BitSet();

    private int markedStart;
    private int markedEnd;
    private int position;
    private int start;
    private int end;

    Runs(List<PagedVector> keys, int rowCount) {
        this.keys = keys;
        this.rowCount = rowCount;
    }

    /** The run of each of the next rows. */
    Ranges next(int count) {
        int[] starts = new int[count];
        int[] ends = new int[count];
        for (int i = 0; i < count; i++, position++) {
            if (position == end) {
                start = end;
                end = firstRowFrom(start + 1);
            }
            starts[i] = start;
            ends[i] = end;
        }
        return new Ranges(starts, ends, count);
    }

    private int firstRowFrom(int first) {
        for (int row = first; row < rowCount; row = markedEnd) {
            if (row >= markedEnd) {
                markFrom(row);
            }
            int found = firstRows.nextSetBit(row - markedStart);
            if (found >= 0) {
                return markedStart + found;
            }
        }
        return rowCount;
    }

    private void markFrom(int first) {
        firstRows.clear();
        markedStart = first;
        markedEnd = PagedVector.endOfParts(keys, first, rowCount);
        for (PagedVector key : keys) {
            // The row before may lie in another page.
            if (Values.compare(key.get(first - 1), key.get(first)) != 0) {
                firstRows.set(0);
            }
            PagedVector.Part part = key.partAt(first);
            int offset = first - part.first();
            for (int i = 1; i < markedEnd - first; i++) {
                if (differs(part.values(), offset + i - 1, offset + i)) {
                    firstRows.set(i);
                }
            }
        }
    }

    private static boolean differs(FlatVector key, int a, int b) {
        if (key.isNull(a) || key.isNull(b)) {
            return key.isNull(a) != key.isNull(b);
        }
        return switch (key) {
            case LongVector longs
            when key.type() != FLOAT64 && key.type() != FLOAT32 -> longs.values()[a] != longs.values()[b];
            case BytesVector text ->
                !ByteSpan.equal(
                        text.data(), text.starts()[a], text.ends()[a], text.data(), text.starts()[b], text.ends()[b]);
            default -> Values.compare(key.get(a), key.get(b)) != 0;
        };
    }
}
