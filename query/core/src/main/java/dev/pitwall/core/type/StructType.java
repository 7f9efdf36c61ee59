package dev.pitwall.core.type;

import dev.pitwall.core.value.StructValue;
import java.util.List;
import java.util.stream.Collectors;

/** A fixed list of fields, whose names may be empty or repeat. */
public record StructType(List<Field> fields) implements Type {
    public StructType {
        fields = List.copyOf(fields);
    }

    /** A struct whose fields have no names. */
    public static StructType of(List<? extends Type> types) {
        return new StructType(types.stream().map(type -> new Field("", type)).toList());
    }

    @Override
    public Layout layout() {
        return Layout.STRUCT;
    }

    @Override
    public Class<?> valueClass() {
        return StructValue.class;
    }

    @Override
    public String toString() {
        return fields.stream().map(Field::toString).collect(Collectors.joining(", ", "STRUCT<", ">"));
    }
}
