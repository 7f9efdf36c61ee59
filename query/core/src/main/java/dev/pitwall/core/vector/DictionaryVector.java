package dev.pitwall.core.vector;

import org.jspecify.annotations.Nullable;

/** Rows that point into a flat vector. A NULL row points at a NULL there. Entries that no row uses may be anything. */
public final class DictionaryVector extends Vector {
    private final FlatVector base;
    private final int[] ids;

    public DictionaryVector(FlatVector base, int[] ids, int size) {
        super(base.type(), size);
        this.base = base;
        this.ids = ids;
    }

    /** A constant: the first row of {@code value}, {@code size} times. */
    public static DictionaryVector repeat(FlatVector value, int size) {
        return new DictionaryVector(value, Rows.zeros(size), size);
    }

    @Override
    public FlatVector base() {
        return base;
    }

    @Override
    public int[] ids() {
        return ids;
    }

    @Override
    public boolean isNull(int row) {
        return base.isNull(ids[row]);
    }

    @Override
    public @Nullable Object get(int row) {
        return base.get(ids[row]);
    }

    @Override
    public FlatVector flatten() {
        return base.gather(ids, size());
    }

    @Override
    public DictionaryVector select(int[] rows, int count) {
        return base.size() == 1 ? repeat(base, count) : base.select(Rows.gather(ids, rows, count), count);
    }
}
