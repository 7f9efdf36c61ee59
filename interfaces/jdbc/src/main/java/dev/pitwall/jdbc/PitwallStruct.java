package dev.pitwall.jdbc;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.engine.Parameters;
import dev.pitwall.jdbc.base.Errors;
import java.sql.SQLException;
import java.sql.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A STRUCT value in storage of its own. The names of its fields are in its type's name. */
public final class PitwallStruct implements Struct {
    private final StructType type;
    private final StructValue value;
    private final ToJava toJava;

    PitwallStruct(StructType type, StructValue value, ToJava toJava) {
        this.type = type;
        this.value = value;
        this.toJava = toJava;
    }

    Parameters.Typed typed() {
        return new Parameters.Typed(type, value);
    }

    List<@Nullable Object> attributes() {
        List<@Nullable Object> attributes = new ArrayList<>();
        for (Field field : type.fields()) {
            attributes.add(toJava.convert(value.get(attributes.size()), field.type()));
        }
        return attributes;
    }

    @Override
    public String getSQLTypeName() {
        return type.toString();
    }

    @Override
    public @Nullable Object[] getAttributes() throws SQLException {
        return Errors.translating(this::attributes).toArray();
    }

    @Override
    public @Nullable Object[] getAttributes(Map<String, Class<?>> map) throws SQLException {
        Errors.refuseTypeMap(map);
        return getAttributes();
    }

    @Override
    public String toString() {
        return ToJava.text(value);
    }
}
