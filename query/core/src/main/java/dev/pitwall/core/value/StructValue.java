package dev.pitwall.core.value;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A STRUCT: the values of its fields, whose names are in the type. */
public record StructValue(List<@Nullable Object> fields) {
    public static StructValue of(@Nullable Object... fields) {
        return new StructValue(Arrays.<@Nullable Object>asList(fields));
    }

    public @Nullable Object get(int index) {
        return fields.get(index);
    }
}
