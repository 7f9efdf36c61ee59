package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expressions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Array and struct constructors and field access, as calls that a generated loop can make. */
public final class Composites {
    private Composites() {}

    /** The expression as a call, if it is one of those three. */
    static Expression asCall(Expression expression) {
        Parameter all = new Parameter.Rest(true);
        return switch (expression) {
            case MakeArray array -> call("makeArray", List.of(new Parameter.Context(), all), array);
            case MakeStruct struct -> call("makeStruct", List.of(all), struct);
            case GetField field ->
                Intrinsics.call(Composites.class, "field", field.type(), field.struct(), Literal.of(field.index()));
            default -> expression;
        };
    }

    private static Expression call(String method, List<Parameter> parameters, Expression constructor) {
        return Intrinsics.call(
                Intrinsics.method(Composites.class, method),
                parameters,
                constructor.type(),
                Expressions.children(constructor));
    }

    public static ArrayValue makeArray(CallContext context, @Nullable Object[] elements) {
        return ArrayValue.of(((ArrayType) context.resultType()).element(), Arrays.<@Nullable Object>asList(elements));
    }

    public static StructValue makeStruct(@Nullable Object[] fields) {
        return StructValue.of(fields);
    }

    public static @Nullable Object field(StructValue struct, long index) {
        return struct.get((int) index);
    }
}
