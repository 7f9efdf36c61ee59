package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A vector whose rows are ranges of some shared content. Ranges may overlap, leave gaps and come in any order, so a
 * reader can point into a page of a file, and picking rows moves no content.
 */
public abstract sealed class RangeVector extends FlatVector permits BytesVector, ArrayVector {
    private final int[] starts;
    private final int[] ends;

    RangeVector(Type type, int[] starts, int[] ends, boolean @Nullable [] nulls, int size) {
        super(type, size, nulls);
        this.starts = starts;
        this.ends = ends;
    }

    public final int[] starts() {
        return starts;
    }

    public final int[] ends() {
        return ends;
    }

    abstract RangeVector withRanges(int[] newStarts, int[] newEnds, boolean @Nullable [] newNulls, int count);

    abstract long contentBytes();

    @Override
    final FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls) {
        return withRanges(Rows.gather(starts, rows, count), Rows.gather(ends, rows, count), gatheredNulls, count);
    }

    @Override
    final long valueBytes() {
        return 2L * Integer.BYTES * starts.length + contentBytes();
    }
}
