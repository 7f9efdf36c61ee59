package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of one column for a run of rows. */
public abstract sealed class Vector permits FlatVector, DictionaryVector {
    private final Type type;
    private final int size;

    Vector(Type type, int size) {
        this.type = type;
        this.size = size;
    }

    public static FlatVector of(Type type, List<? extends @Nullable Object> values) {
        VectorBuilder builder = VectorBuilder.of(type);
        for (Object value : values) {
            builder.appendValue(value);
        }
        return builder.build();
    }

    public static DictionaryVector constant(Type type, @Nullable Object value, int size) {
        VectorBuilder builder = VectorBuilder.of(type);
        builder.appendValue(value);
        return DictionaryVector.repeat(builder.build(), size);
    }

    public final Type type() {
        return type;
    }

    public final int size() {
        return size;
    }

    /** The vector that holds the values: row {@code i} of this one is row {@code ids()[i]} of it. */
    public abstract FlatVector base();

    /** Where each row lies in {@link #base}. */
    public abstract int[] ids();

    public abstract boolean isNull(int row);

    /** The value as an object of the type's value class. It borrows from this vector. */
    public abstract @Nullable Object get(int row);

    /** The same rows with no indirection at the top level. */
    public abstract FlatVector flatten();

    /** The given rows, which may repeat and come in any order. The result borrows {@code rows}. */
    public abstract DictionaryVector select(int[] rows, int count);

    /** The same rows in compact storage of their own. */
    public final FlatVector copy() {
        VectorBuilder builder = VectorBuilder.of(type);
        builder.append(this);
        return builder.build();
    }
}
