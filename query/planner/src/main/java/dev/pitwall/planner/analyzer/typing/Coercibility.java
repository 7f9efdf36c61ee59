package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static dev.pitwall.core.type.ScalarType.UUID;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/** Which operands convert to which types without a CAST. */
public final class Coercibility {
    private Coercibility() {}

    public static boolean coerces(Operand operand, Type target) {
        return switch (operand) {
            case Operand.Null _, Operand.Failure _, Operand.Text _ -> true;
            case Operand.Part _ -> false;
            case Operand.Computed _ -> widens(operand.type(), target);
            case Operand.Parameter _ -> parameterCoerces(operand.type(), target);
            case Operand.Constant _ -> literalCoerces(operand.type(), target);
            case Operand.Array array ->
                target instanceof ArrayType(Type element)
                        && array.elements().stream().allMatch(each -> coerces(each, element));
            case Operand.Struct struct ->
                target instanceof StructType(List<Field> fields)
                        && fields.size() == struct.fields().size()
                        && IntStream.range(0, fields.size())
                                .allMatch(i -> coerces(
                                        struct.fields().get(i), fields.get(i).type()));
        };
    }

    private static boolean literalCoerces(Type from, Type to) {
        return parameterCoerces(from, to)
                || (from == INT64 && to == FLOAT32)
                || (from == FLOAT64 && (to == FLOAT32 || to == NUMERIC || to == BIGNUMERIC));
    }

    private static boolean parameterCoerces(Type from, Type to) {
        if (from instanceof ArrayType source && to instanceof ArrayType target) {
            return parameterCoerces(source.element(), target.element());
        }
        return widens(from, to)
                || (from == STRING && (to == DATE || to == TIME || to == DATETIME || to == TIMESTAMP || to == UUID));
    }

    /** The coercions that hold for any expression. */
    private static boolean widens(Type from, Type to) {
        return switch (from) {
            case ArrayType _ -> equivalent(from, to);
            case StructType _ -> fieldsMatch(from, to, Coercibility::widens);
            case ScalarType scalar ->
                from == to
                        || switch (scalar) {
                            case INT64 -> to == NUMERIC || to == BIGNUMERIC || to == FLOAT64;
                            case NUMERIC -> to == BIGNUMERIC || to == FLOAT64;
                            case BIGNUMERIC, FLOAT32 -> to == FLOAT64;
                            case DATE -> to == DATETIME;
                            default -> false;
                        };
        };
    }

    /** Whether two types differ in nothing but the names of fields. */
    public static boolean equivalent(Type a, Type b) {
        return switch (a) {
            case ScalarType _ -> a == b;
            case ArrayType array -> b instanceof ArrayType other && equivalent(array.element(), other.element());
            case StructType _ -> fieldsMatch(a, b, Coercibility::equivalent);
        };
    }

    private static boolean fieldsMatch(Type a, Type b, java.util.function.BiPredicate<Type, Type> match) {
        return a instanceof StructType(List<Field> left)
                && b instanceof StructType(List<Field> right)
                && left.size() == right.size()
                && IntStream.range(0, left.size())
                        .allMatch(
                                i -> match.test(left.get(i).type(), right.get(i).type()));
    }
}
