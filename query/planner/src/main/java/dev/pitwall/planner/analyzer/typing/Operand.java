package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.DatePart;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An analyzed expression, with what coercion needs to know of how it was written. */
public sealed interface Operand {
    /** The expression as it is where any type would do. */
    Expression expression();

    Span span();

    default Type type() {
        return expression().type();
    }

    /** Whether it takes any type that its place calls for. */
    default boolean isUntyped() {
        return this instanceof Null || this instanceof Failure || this instanceof Text;
    }

    /** Whether it is made of literals and parameters alone. */
    default boolean isConstant() {
        return switch (this) {
            case Computed _, Failure _ -> false;
            case Struct struct -> struct.fields().stream().allMatch(Operand::isConstant);
            case Constant _, Parameter _, Text _, Null _, Array _, Part _ -> true;
        };
    }

    /** The same operand for a reader who finds its value in {@code source}. Its literals still coerce as such. */
    default Operand readFrom(Expression source) {
        if (this instanceof Struct struct) {
            List<Operand> fields = new ArrayList<>();
            for (Operand field : struct.fields()) {
                fields.add(field.readFrom(new GetField(source, fields.size())));
            }
            return new Struct(source, fields, span());
        }
        return isConstant() ? this : new Computed(source, span());
    }

    /** What an error calls its type. */
    default String typeName() {
        return switch (this) {
            case Null _ -> "NULL";
            case Part part -> part.part().toString();
            default -> type().toString();
        };
    }

    /** Anything whose type is settled. A literal that names its type, as {@code DATE '2027-01-04'} does, is one. */
    record Computed(Expression expression, Span span) implements Operand {}

    /** @param digits a FLOAT64 literal as written, from which it becomes an exact decimal */
    record Constant(Literal expression, @Nullable String digits, Span span) implements Operand {}

    /** A parameter that has a type. */
    record Parameter(Expression.Constant expression, Span span) implements Operand {}

    /** A parameter that has none. {@code inference} is told each type that the text is cast to. */
    record Text(Expression.Constant expression, Consumer<Type> inference, Span span) implements Operand {}

    record Null(Span span) implements Operand {
        @Override
        public Expression expression() {
            return Literal.nullOf(INT64);
        }
    }

    /** A call of ERROR, which never has a value. */
    record Failure(Call expression, Span span) implements Operand {}

    /** A struct constructor that names no types. It coerces field by field. */
    record Struct(Expression expression, List<Operand> fields, Span span) implements Operand {
        public static Struct of(List<String> names, List<Operand> fields, Span span) {
            try {
                return new Struct(Widths.struct(names, Lists.map(fields, Operand::expression)), fields, span);
            } catch (SqlException e) {
                throw e.at(span);
            }
        }
    }

    /** An array of constants, perhaps of none, that names no type. It coerces element by element. */
    record Array(Expression expression, List<Operand> elements, Span span) implements Operand {}

    /** A date part, such as the last argument of DATE_TRUNC. */
    record Part(DatePart part, Span span) implements Operand {
        @Override
        public Expression expression() {
            return new Literal(STRING, Utf8.of(part.toString()));
        }
    }
}
