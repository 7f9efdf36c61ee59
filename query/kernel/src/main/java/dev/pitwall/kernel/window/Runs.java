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
    private final BitSet firstRows;
    private final int rowCount;
    private int position;
    private int start;
    private int end;

    private Runs(BitSet firstRows, int rowCount) {
        this.firstRows = firstRows;
        this.rowCount = rowCount;
    }

    static Runs of(List<FlatVector> keys, int rowCount) {
        BitSet endOnly = new BitSet(rowCount + 1);
        endOnly.set(rowCount);
        return new Runs(endOnly, rowCount).splitBy(keys);
    }

    Runs splitBy(List<FlatVector> keys) {
        BitSet split = (BitSet) firstRows.clone();
        for (FlatVector key : keys) {
            for (int row = 1; row < rowCount; row++) {
                if (differs(key, row - 1, row)) {
                    split.set(row);
                }
            }
        }
        return new Runs(split, rowCount);
    }

    /** The run of each of the next rows. */
    Ranges next(int count) {
        int[] starts = new int[count];
        int[] ends = new int[count];
        for (int i = 0; i < count; i++, position++) {
            if (position == end) {
                start = end;
                end = firstRows.nextSetBit(start + 1);
            }
            starts[i] = start;
            ends[i] = end;
        }
        return new Ranges(starts, ends, count);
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
