package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.ScalarFunction;
import dev.pitwall.functions.cast.Casts;
import dev.pitwall.functions.json.JsonText;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Converts operands, implicitly or by CAST. A constant that is coerced is converted at once. */
public final class Coercion {
    private final Constants constants;

    public Coercion(Constants constants) {
        this.constants = constants;
    }

    /** Coerces an operand, or fails with a message about {@code subject}, such as "The WHERE clause". */
    public Expression require(Operand operand, Type target, String subject) {
        if (!Coercibility.coerces(operand, target)) {
            throw SqlException.invalid(subject + " must have type " + target + ", not " + operand.typeName())
                    .at(operand.span())
                    .hint(conversion(operand.type(), target).map(way -> "Convert it with " + way + "."));
        }
        return coerce(operand, target);
    }

    private static Optional<String> conversion(Type source, Type target) {
        return source == ScalarType.STRING && target == ScalarType.JSON
                ? Optional.of("PARSE_JSON(...)")
                : FunctionLibrary.cast(source, target).map(_ -> "CAST(... AS " + target + ")");
    }

    /** Coerces operands to their supertype, or fails with a message about {@code subject}. */
    public List<Expression> unify(List<Operand> operands, String subject) {
        Type supertype = Supertypes.require(operands, subject);
        return Lists.map(operands, operand -> coerce(operand, supertype));
    }

    /** Coerces an operand that {@link Coercibility} allows to be. */
    public Expression coerce(Operand operand, Type target) {
        if (operand.type().equals(target)) {
            return operand.expression();
        }
        return switch (operand) {
            case Operand.Null _ -> Literal.nullOf(target);
            case Operand.Failure(Call call, Span _) -> new Call(call.function(), call.arguments(), target);
            case Operand.Constant constant -> convert(exactSource(constant, target), target, operand.span());
            case Operand.Parameter parameter -> convert(parameter.expression(), target, operand.span());
            case Operand.Text text -> {
                text.inference().accept(target);
                yield convert(text.expression(), target, operand.span());
            }
            case Operand.Array array -> {
                ArrayType type = (ArrayType) target;
                yield new MakeArray(Lists.map(array.elements(), each -> coerce(each, type.element())), type);
            }
            case Operand.Struct struct -> fieldByField(struct, (StructType) target, this::coerce);
            case Operand.Computed _, Operand.Part _ -> cast(operand.expression(), target);
        };
    }

    /** The value of a literal or parameter as another type. */
    public Expression.Constant convert(Expression.Constant source, Type target, Span span) {
        return constants.convert(
                source, target, (value, environment) -> convert(value, source.type(), target, environment, span));
    }

    private static @Nullable Object convert(
            @Nullable Object value, Type source, Type target, Environment environment, Span span) {
        if (value == null) {
            return null;
        }
        if (target != JSON && FunctionLibrary.cast(source, target).isEmpty()) {
            throw SqlException.invalid(cannotRead(value, target)).at(span).hint("Give the parameter a type.");
        }
        try {
            return target == JSON ? JsonText.parse((Utf8) value) : Casts.apply(value, source, target, environment);
        } catch (SqlException e) {
            throw new SqlException(ErrorCode.INVALID_ARGUMENT, cannotRead(value, target), e)
                    .at(span)
                    .because(e.reason().orElse(e.getMessage() + "."))
                    .hint(e.hint());
        }
    }

    private static String cannotRead(Object value, Type target) {
        return "Cannot read " + (value instanceof Utf8 ? "'" + value + "'" : value) + " as " + target;
    }

    /**
     * What an explicit CAST of the operand reads: its untyped parts have taken their types from the target. Nothing
     * that may fail is converted yet, since such a CAST fails only if it is evaluated, and SAFE_CAST not at all.
     */
    public Expression castSource(Operand operand, Type target) {
        return switch (operand) {
            case Operand.Constant constant -> exactSource(constant, target);
            case Operand.Text text
            when FunctionLibrary.cast(STRING, target).isPresent() -> {
                text.inference().accept(target);
                yield text.expression();
            }
            case Operand.Null _, Operand.Failure _, Operand.Text _ -> coerce(operand, target);
            case Operand.Struct struct
            when target instanceof StructType type
                    && type.fields().size() == struct.fields().size() -> fieldByField(struct, type, this::castSource);
            case Operand.Array array
            when array.elements().stream().allMatch(Operand::isUntyped) ->
                target instanceof ArrayType ? coerce(operand, target) : operand.expression();
            default -> operand.expression();
        };
    }

    public static Expression cast(Expression source, Type target) {
        if (source.type().equals(target)) {
            return source;
        }
        ScalarFunction cast = FunctionLibrary.cast(source.type(), target)
                .orElseThrow(() -> SqlException.invalid("Invalid cast from " + source.type() + " to " + target));
        return new Call(cast, List.of(source), target);
    }

    /** A float literal becomes a decimal from its digits, never by way of the nearest double. */
    private static Literal exactSource(Operand.Constant constant, Type target) {
        return constant.digits() != null && target.layout() == Layout.DECIMAL
                ? new Literal(STRING, Utf8.of(constant.digits()))
                : constant.expression();
    }

    private static Expression fieldByField(
            Operand.Struct struct, StructType target, BiFunction<Operand, Type, Expression> conversion) {
        List<Expression> values = new ArrayList<>();
        for (Field field : target.fields()) {
            values.add(conversion.apply(struct.fields().get(values.size()), field.type()));
        }
        return Widths.struct(Lists.map(target.fields(), Field::name), values);
    }
}
