package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.JSON;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one overload takes and returns. Choosing among overloads, and coercing arguments, is the analyzer's job.
 *
 * @param arguments in the order in which they are passed, where those that repeat come last
 */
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

        public boolean repeats() {
            return cardinality == Cardinality.REPEATED || cardinality == Cardinality.ANY_NUMBER;
        }

        @Override
        public String toString() {
            return switch (cardinality) {
                case REQUIRED, REPEATED, ANY_NUMBER -> type.toString();
                case OPTIONAL -> "[" + type + "]";
                case NAMED -> "[" + name + " => " + type + "]";
            };
        }
    }

    public enum Cardinality {
        REQUIRED,
        OPTIONAL,
        /** Optional, and given only by name. */
        NAMED,
        /** One or more. If several arguments repeat, they do so as a group. */
        REPEATED,
        /** The same, but there may be none. */
        ANY_NUMBER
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

    /** How many arguments come before those that repeat. */
    public int fixedCount() {
        int count = arguments.size();
        while (count > 0 && arguments.get(count - 1).repeats()) {
            count--;
        }
        return count;
    }

    /** Whether a call may pass this many arguments, with every optional one given. */
    public boolean takes(int count) {
        int fixed = fixedCount();
        if (fixed == arguments.size()) {
            return count == fixed;
        }
        int least = arguments.getLast().cardinality() == Cardinality.REPEATED ? arguments.size() : fixed;
        return count >= least && (count - fixed) % (arguments.size() - fixed) == 0;
    }

    /** The pattern of the argument that is passed at this place. */
    public TypePattern patternAt(int index) {
        if (index < arguments.size()) {
            return arguments.get(index).type();
        }
        int fixed = fixedCount();
        return arguments
                .get(fixed + (index - fixed) % (arguments.size() - fixed))
                .type();
    }

    /** The result's type if arguments of exactly these types fit, with every optional one given. */
    public Optional<Type> resultFor(List<Type> types) {
        if (!takes(types.size())) {
            return Optional.empty();
        }
        Type variable = null;
        for (int i = 0; i < types.size(); i++) {
            TypePattern pattern = patternAt(i);
            Type type = types.get(i);
            if (variable == null && pattern instanceof TypePattern.Variable) {
                variable = type;
            } else if (variable == null && pattern instanceof TypePattern.ArrayOfVariable) {
                variable = type instanceof ArrayType(Type element) ? element : type;
            }
            if (!(pattern instanceof TypePattern.Any) && !pattern.bind(variable).equals(type)) {
                return Optional.empty();
            }
        }
        return variable == null || constraint.admits(variable) ? Optional.of(result.bind(variable)) : Optional.empty();
    }

    /** The argument list in brackets, as an error shows it after the function's name. */
    @Override
    public String toString() {
        return describe(Argument::toString);
    }

    /** The argument list in brackets, in the order in which a query writes it. */
    public String describe(Function<Argument, String> form) {
        List<String> positional = new ArrayList<>();
        List<String> repeated = new ArrayList<>();
        List<String> named = new ArrayList<>();
        for (Argument argument : arguments) {
            List<String> list = argument.cardinality() == Cardinality.NAMED ? named : positional;
            (argument.repeats() ? repeated : list).add(form.apply(argument));
        }
        if (!repeated.isEmpty()) {
            String group = String.join(", ", repeated) + ", ...";
            positional.add(arguments.getLast().cardinality() == Cardinality.REPEATED ? group : "[" + group + "]");
        }
        positional.addAll(named);
        return "(" + String.join(", ", positional) + ")";
    }
}
