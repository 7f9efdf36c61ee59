package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.JSON;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one overload takes and returns. Choosing among overloads, and coercing arguments, is the analyzer's job. */
public record Signature(List<Argument> arguments, TypePattern result, Constraint constraint) {

    /**
     * @param name in lower case, for {@code name => value}
     * @param defaultValue for an optional argument, the value of the literal that the caller passes in its place
     */
    public record Argument(
            String name,
            TypePattern type,
            Cardinality cardinality,
            @Nullable Object defaultValue) {
        public static Argument required(String name, TypePattern type) {
            return new Argument(name, type, Cardinality.REQUIRED, null);
        }

        @Override
        public String toString() {
            return switch (cardinality) {
                case REQUIRED -> type.toString();
                case OPTIONAL -> "[" + type + "]";
                case REPEATED -> type + ", ...";
            };
        }
    }

    public enum Cardinality {
        REQUIRED,
        OPTIONAL,
        /** One or more. Only the last argument repeats. */
        REPEATED
    }

    /** What the type variable must be. */
    public enum Constraint {
        NONE,
        /** Its values can be compared for equality, and grouped. */
        GROUPABLE,
        ORDERABLE;

        public boolean admits(Type type) {
            return this == NONE
                    || switch (type) {
                        case ScalarType scalar -> scalar != JSON;
                        case ArrayType(Type element) -> admits(element);
                        case StructType(List<Field> fields) ->
                            this == GROUPABLE && fields.stream().allMatch(field -> admits(field.type()));
                    };
        }
    }

    /** The result's type if arguments of exactly these types fit, with every optional one given. */
    public Optional<Type> resultFor(List<Type> types) {
        boolean repeats = !arguments.isEmpty() && arguments.getLast().cardinality() == Cardinality.REPEATED;
        if (types.size() < arguments.size() || (types.size() > arguments.size() && !repeats)) {
            return Optional.empty();
        }
        Type variable = null;
        for (int i = 0; i < types.size(); i++) {
            TypePattern pattern =
                    arguments.get(Math.min(i, arguments.size() - 1)).type();
            Type type = types.get(i);
            if (variable == null && pattern instanceof TypePattern.Variable) {
                variable = type;
            } else if (variable == null && pattern instanceof TypePattern.ArrayOfVariable) {
                variable = type instanceof ArrayType(Type element) ? element : type;
            }
            if (!pattern.bind(variable).equals(type)) {
                return Optional.empty();
            }
        }
        return variable == null || constraint.admits(variable) ? Optional.of(result.bind(variable)) : Optional.empty();
    }

    /** The argument list in brackets, as an error shows it after the function's name. */
    @Override
    public String toString() {
        return arguments.stream().map(Argument::toString).collect(Collectors.joining(", ", "(", ")"));
    }
}
