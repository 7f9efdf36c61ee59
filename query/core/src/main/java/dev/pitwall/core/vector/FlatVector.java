package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import org.jspecify.annotations.Nullable;

/** A vector that stores each of its rows. */
public abstract sealed class FlatVector extends Vector
        permits LongVector, PairVector, WideDecimalVector, RangeVector, StructVector {
    private final boolean @Nullable [] nulls;

    FlatVector(Type type, int size, boolean @Nullable [] nulls) {
        super(type, size);
        this.nulls = nulls;
    }

    /** Which rows are NULL; absent only when none is. */
    public final boolean @Nullable [] nulls() {
        return nulls;
    }

    /** The heap that this vector keeps alive. */
    public final long retainedBytes() {
        return valueBytes() + (nulls == null ? 0 : nulls.length);
    }

    /** The given rows as a flat vector, which still borrows the bytes of strings and the elements of arrays. */
    public final FlatVector gather(int[] rows, int count) {
        return gatherValues(rows, count, nulls == null ? null : Rows.gather(nulls, rows, count));
    }

    abstract FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls);

    abstract Object valueAt(int row);

    abstract long valueBytes();

    @Override
    public final FlatVector base() {
        return this;
    }

    @Override
    public final int[] ids() {
        return Rows.identity(size());
    }

    @Override
    public final boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public final @Nullable Object get(int row) {
        return isNull(row) ? null : valueAt(row);
    }

    @Override
    public final FlatVector flatten() {
        return this;
    }

    @Override
    public final DictionaryVector select(int[] rows, int count) {
        return new DictionaryVector(this, rows, count);
    }
}
