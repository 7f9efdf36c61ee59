package dev.pitwall.core.type;

import dev.pitwall.core.value.ArrayValue;

/** An ordered list of values of one type. The element may itself be an array, as it is in some files. */
public record ArrayType(Type element) implements Type {
    @Override
    public Layout layout() {
        return Layout.ARRAY;
    }

    @Override
    public Class<?> valueClass() {
        return ArrayValue.class;
    }

    @Override
    public String toString() {
        return "ARRAY<" + element + ">";
    }
}
