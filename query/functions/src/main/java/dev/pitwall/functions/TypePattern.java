package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.STRING;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import org.jspecify.annotations.Nullable;

/** The types that an argument or a result may have. A signature has at most one type variable, T. */
public sealed interface TypePattern {
    /** The type that this stands for once T is known. */
    default Type bind(@Nullable Type variable) {
        return switch (this) {
            case Exact(Type type) -> type;
            case Variable _, Any _ -> requireNonNull(variable);
            case ArrayOfVariable _ -> new ArrayType(requireNonNull(variable));
            case Part _, Format _ -> STRING;
        };
    }

    record Exact(Type type) implements TypePattern {
        @Override
        public String toString() {
            return type.toString();
        }
    }

    record Variable() implements TypePattern {
        @Override
        public String toString() {
            return "T";
        }
    }

    /** Any type, whatever the other arguments have. T is one such type. */
    record Any() implements TypePattern {
        @Override
        public String toString() {
            return "ANY";
        }
    }

    record ArrayOfVariable() implements TypePattern {
        @Override
        public String toString() {
            return "ARRAY<T>";
        }
    }

    /** A STRING that tells how to write the arguments after it. If it is a literal, the analyzer checks that they fit. */
    record Format() implements TypePattern {
        @Override
        public String toString() {
            return "STRING";
        }
    }

    /** A date part of the given kind, which the analyzer checks and passes as a STRING literal. */
    record Part(DatePart.Kind kind) implements TypePattern {
        @Override
        public String toString() {
            return "date_part";
        }
    }
}
