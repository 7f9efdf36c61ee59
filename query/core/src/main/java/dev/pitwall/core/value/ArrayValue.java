package dev.pitwall.core.value;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An ARRAY: a stretch of a vector of elements, which it borrows. */
public record ArrayValue(Vector elements, int start, int end) {
    public static ArrayValue of(Type elementType, List<? extends @Nullable Object> values) {
        return new ArrayValue(Vector.of(elementType, values), 0, values.size());
    }

    public int length() {
        return end - start;
    }

    public @Nullable Object get(int index) {
        return elements.get(start + index);
    }

    public List<@Nullable Object> toList() {
        List<@Nullable Object> values = new ArrayList<>(length());
        for (int i = 0; i < length(); i++) {
            values.add(get(i));
        }
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArrayValue that && toList().equals(that.toList());
    }

    @Override
    public int hashCode() {
        return length() == 0 ? 0 : Objects.hash(length(), get(0), get(length() - 1));
    }

    @Override
    public String toString() {
        return toList().toString();
    }
}
