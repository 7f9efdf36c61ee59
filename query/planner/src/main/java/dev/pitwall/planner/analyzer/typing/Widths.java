package dev.pitwall.planner.analyzer.typing;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import java.util.ArrayList;
import java.util.List;

/**
 * Bounds how wide a row or a struct may be. Each level of {@code SELECT *, *} or {@code (s, s)} doubles the width, so a
 * short statement could otherwise ask for any amount of memory.
 */
public final class Widths {
    private static final int MAX_WIDTH = 20_000;

    private Widths() {}

    public static void checkColumns(int count, Span span) {
        if (count > MAX_WIDTH) {
            throw SqlException.invalid("The SELECT list is longer than the limit of 20,000 columns")
                    .at(span);
        }
    }

    /** A struct of these values, whose fields have these names. */
    public static MakeStruct struct(List<String> names, List<Expression> values) {
        List<Field> fields = new ArrayList<>();
        for (Expression value : values) {
            fields.add(new Field(names.get(fields.size()), value.type()));
        }
        StructType type = new StructType(fields);
        if (roomLeft(type, MAX_WIDTH) < 0) {
            throw SqlException.invalid("The struct is larger than the limit of 20,000 fields, nested ones included");
        }
        return new MakeStruct(values, type);
    }

    /** What remains of {@code room} after the type's fields. It stops counting once that is negative. */
    private static int roomLeft(Type type, int room) {
        return switch (type) {
            case ScalarType _ -> room;
            case ArrayType array -> roomLeft(array.element(), room);
            case StructType struct -> {
                int left = room - struct.fields().size();
                for (int i = 0; i < struct.fields().size() && left >= 0; i++) {
                    left = roomLeft(struct.fields().get(i).type(), left);
                }
                yield left;
            }
        };
    }
}
