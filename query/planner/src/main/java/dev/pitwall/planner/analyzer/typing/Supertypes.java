package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the one type for operands that are compared, or are alternatives. */
public final class Supertypes {
    /** Narrowest first. No other types coerce to each other, except for a STRING literal to any of these. */
    private static final List<Type> SPECIFICITY = List.of(INT64, NUMERIC, BIGNUMERIC, FLOAT32, FLOAT64, DATE, DATETIME);

    private Supertypes() {}

    /** The supertype, or a failure with a message about {@code subject}, such as "The results of CASE". */
    public static Type require(List<Operand> operands, String subject) {
        return of(operands).orElseThrow(() -> mismatch(operands, subject));
    }

    /** The most specific type to which they all coerce. */
    public static Optional<Type> of(List<Operand> operands) {
        List<Operand> typed = Lists.filter(operands, operand -> !operand.isUntyped());
        if (typed.isEmpty()) {
            return Optional.of(operands.stream().anyMatch(Operand.Text.class::isInstance) ? STRING : INT64);
        }
        List<Type> candidates = switch (typed.getFirst().type()) {
            case ScalarType _ -> scalarCandidates(typed);
            case ArrayType _ ->
                of(elementsOf(typed)).<Type>map(ArrayType::new).stream().toList();
            case StructType first -> ofStructs(first, typed).stream().toList();
        };
        return candidates.stream()
                .filter(type -> typed.stream().allMatch(operand -> Coercibility.coerces(operand, type)))
                .findFirst();
    }

    /** Operands that stand for the elements of those that are arrays. They serve only to find a type. */
    static List<Operand> elementsOf(List<Operand> operands) {
        List<Operand> elements = new ArrayList<>();
        for (Operand operand : operands) {
            if (operand instanceof Operand.Array array) {
                elements.addAll(array.elements());
            } else if (operand.type() instanceof ArrayType(Type element)) {
                Literal any = Literal.nullOf(element);
                elements.add(
                        operand instanceof Operand.Parameter
                                ? new Operand.Parameter(any, operand.span())
                                : new Operand.Computed(any, operand.span()));
            }
        }
        return elements;
    }

    /** FLOAT64 is the only supertype that no operand need have: an INT64 and 0.5 never meet in NUMERIC. */
    private static List<Type> scalarCandidates(List<Operand> operands) {
        Set<Type> candidates = new LinkedHashSet<>(Lists.map(operands, Operand::type));
        candidates.add(FLOAT64);
        return candidates.stream()
                .sorted(Comparator.comparingInt(SPECIFICITY::indexOf))
                .toList();
    }

    /** Field by field, with the names of the first. */
    private static Optional<Type> ofStructs(StructType first, List<Operand> operands) {
        int size = first.fields().size();
        if (!operands.stream()
                .allMatch(each ->
                        each.type() instanceof StructType type && type.fields().size() == size)) {
            return Optional.empty();
        }
        List<Field> fields = new ArrayList<>();
        for (Field field : first.fields()) {
            Optional<Type> type = of(Lists.map(operands, operand -> fieldOf(operand, fields.size())));
            if (type.isEmpty()) {
                return type;
            }
            fields.add(new Field(field.name(), type.get()));
        }
        return Optional.of(new StructType(fields));
    }

    private static Operand fieldOf(Operand operand, int index) {
        return operand instanceof Operand.Struct struct
                ? struct.fields().get(index)
                : new Operand.Computed(new GetField(operand.expression(), index), operand.span());
    }

    private static SqlException mismatch(List<Operand> operands, String subject) {
        List<Operand> typed = Lists.filter(operands, operand -> !operand.isUntyped());
        Operand culprit = typed.stream()
                .filter(operand -> of(List.of(typed.getFirst(), operand)).isEmpty())
                .findFirst()
                .orElse(typed.getLast());
        return SqlException.invalid(subject + " have no common type: "
                        + typed.stream().map(Operand::typeName).distinct().collect(Collectors.joining(", ")))
                .at(culprit.span())
                .hint("Convert one of them with CAST.");
    }
}
