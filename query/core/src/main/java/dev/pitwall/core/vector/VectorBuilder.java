package dev.pitwall.core.vector;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects values, by copying them, into a flat vector. */
public abstract sealed class VectorBuilder
        permits LongBuilder, PairBuilder, DecimalBuilder, BytesBuilder, ArrayBuilder, StructBuilder {
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 16;

    final Type type;
    int size;
    int capacity;
    private boolean @Nullable [] nulls;

    VectorBuilder(Type type) {
        this.type = type;
    }

    public static VectorBuilder of(Type type) {
        return switch (type.layout()) {
            case LONG -> new LongBuilder(type);
            case PAIR -> new PairBuilder(type);
            case DECIMAL -> new DecimalBuilder(type);
            case BYTES -> new BytesBuilder(type);
            case ARRAY -> new ArrayBuilder((ArrayType) type);
            case STRUCT -> new StructBuilder((StructType) type);
        };
    }

    public final int size() {
        return size;
    }

    /** Makes room for {@code count} more rows. */
    public final void reserve(int count) {
        if (count > capacity - size) {
            capacity = grownLength(capacity, (long) size + count);
            resize();
            if (nulls != null) {
                nulls = Arrays.copyOf(nulls, capacity);
            }
        }
    }

    public final void appendNull() {
        reserve(1);
        storeNull();
        markNull(size++);
    }

    /** Appends an object of the type's value class, or NULL. */
    public final void appendValue(@Nullable Object value) {
        if (value == null) {
            appendNull();
        } else {
            reserve(1);
            store(value);
            size++;
        }
    }

    public final void append(Vector source) {
        appendRows(source.base(), source.ids(), source.size());
    }

    public final void append(Vector source, int[] rows, int count) {
        append(source.select(rows, count));
    }

    /** The rows so far. Later appends leave the result as it is; {@link #clear} does not. */
    public final FlatVector build() {
        return view(nulls);
    }

    /** Starts again in the same arrays. */
    public void clear() {
        size = 0;
        nulls = null;
    }

    public final long retainedBytes() {
        return build().retainedBytes();
    }

    /** The {@link VariableBytes} of the rows so far. */
    public long variableBytes() {
        return 0;
    }

    /** Grows the arrays to {@link #capacity}. */
    abstract void resize();

    /** The three {@code store} methods write from {@link #size} on, where there is room, and leave it unchanged. */
    abstract void store(Object value);

    abstract void storeNull();

    abstract void storeRows(FlatVector source, int[] rows, int count);

    abstract FlatVector view(boolean @Nullable [] nullRows);

    static int grownLength(int length, long needed) {
        if (needed > MAX_ARRAY_LENGTH) {
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "A column is too large to hold in memory")
                    .because("One operator holds at most 2 GiB of text, or 2 billion values, for each column.");
        }
        return Math.clamp(2L * length, (int) needed, MAX_ARRAY_LENGTH);
    }

    private void appendRows(FlatVector source, int[] rows, int count) {
        reserve(count);
        storeRows(source, rows, count);
        boolean[] sourceNulls = source.nulls();
        if (sourceNulls != null) {
            for (int i = 0; i < count; i++) {
                if (sourceNulls[rows[i]]) {
                    markNull(size + i);
                }
            }
        }
        size += count;
    }

    private void markNull(int row) {
        if (nulls == null) {
            nulls = new boolean[capacity];
        }
        nulls[row] = true;
    }
}
