package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. The span of one in parentheses leaves them out. */
public sealed interface Expr extends Node {
    record NullLiteral(Span span) implements Expr {}

    record BoolLiteral(boolean value, Span span) implements Expr {}

    /** A minus sign directly before a number is part of its literal, so that the least INT64 can be written. */
    record IntLiteral(long value, Span span) implements Expr {}

    /** @param text the digits as written, with any minus sign, from which an exact NUMERIC can be had */
    record FloatLiteral(double value, String text, Span span) implements Expr {}

    record StringLiteral(String value, Span span) implements Expr {}

    record BytesLiteral(Bytes value, Span span) implements Expr {}

    /** {@code DATE '2027-01-04'}, {@code NUMERIC '1.5'} and the like. The text is not yet checked. */
    record TypedLiteral(ScalarType type, String text, Span span) implements Expr {}

    /** {@code INTERVAL value unit [TO lastUnit]}, alone or as an argument. */
    record Interval(Expr value, Identifier unit, @Nullable Identifier lastUnit, Span span) implements Expr {}

    /** {@code [1, 2]}, {@code ARRAY[1, 2]} or {@code ARRAY<INT64>[1, 2]}. */
    record ArrayConstructor(@Nullable TypeName elementType, List<Expr> elements, Span span) implements Expr {}

    /** {@code STRUCT(1 AS a)} or {@code STRUCT<a INT64>(1)}. */
    record StructConstructor(TypeName.@Nullable StructOf type, List<Select.Aliased> fields, Span span)
            implements Expr {}

    /** {@code (a, b)}: a struct of two or more fields that have no names. */
    record Tuple(List<Expr> elements, Span span) implements Expr {}

    record NamedParameter(Identifier name, Span span) implements Expr {}

    /** @param index counted from 0 through the whole script */
    record PositionalParameter(int index, Span span) implements Expr {}

    /** {@code a} or {@code a.b.c}. It may also be a date part, or {@code CURRENT_DATE} without its parentheses. */
    record Path(Name name) implements Expr {
        @Override
        public Span span() {
            return name.span();
        }
    }

    /** The argument {@code SEQUENCE name}. */
    record Sequence(Name name, Span span) implements Expr {}

    /** A field of anything but a path, as in {@code f(x).a} and {@code (a).b}. */
    record FieldAccess(Expr operand, Identifier field, Span span) implements Expr {}

    record Subscript(Expr operand, SubscriptMode mode, Expr index, Span span) implements Expr {}

    enum SubscriptMode {
        BARE,
        OFFSET,
        SAFE_OFFSET,
        ORDINAL,
        SAFE_ORDINAL
    }

    record Unary(UnaryOperator operator, Expr operand, Span span) implements Expr {}

    record Binary(BinaryOperator operator, Expr left, Expr right, Span span) implements Expr {}

    /** Two or more operands, and perhaps very many. */
    record And(List<Expr> operands, Span span) implements Expr {}

    /** Two or more operands, and perhaps very many. */
    record Or(List<Expr> operands, Span span) implements Expr {}

    record Like(Expr operand, Expr pattern, boolean negated, Span span) implements Expr {}

    /**
     * {@code LIKE ANY} or {@code LIKE ALL}. A NOT applies to each pattern.
     *
     * @param patterns an array: a list or a subquery stands here as the array that it would make
     */
    record QuantifiedLike(Expr operand, boolean all, Expr patterns, boolean negated, Span span) implements Expr {}

    record Between(Expr operand, Expr low, Expr high, boolean negated, Span span) implements Expr {}

    record Is(Expr operand, Truth test, boolean negated, Span span) implements Expr {}

    enum Truth {
        NULL,
        TRUE,
        FALSE,
        UNKNOWN
    }

    record IsDistinctFrom(Expr left, Expr right, boolean negated, Span span) implements Expr {}

    record InList(Expr operand, List<Expr> values, boolean negated, Span span) implements Expr {}

    record InUnnest(Expr operand, Expr array, boolean negated, Span span) implements Expr {}

    record InSubquery(Expr operand, Query query, boolean negated, List<Hint> hints, Span span) implements Expr {}

    record ScalarSubquery(Query query, Span span) implements Expr {}

    record ArraySubquery(Query query, Span span) implements Expr {}

    record Exists(Query query, List<Hint> hints, Span span) implements Expr {}

    record Case(
            @Nullable Expr operand,
            List<When> whens,
            @Nullable Expr otherwise,
            Span span) implements Expr {}

    record When(Expr condition, Expr result) {}

    record Cast(
            Expr operand,
            TypeName type,
            @Nullable Expr format,
            @Nullable Expr timeZone,
            boolean safe,
            Span span) implements Expr {}

    /** @param part a {@link Path} such as {@code YEAR}, or a {@link Call} such as {@code WEEK(MONDAY)} */
    record Extract(Expr part, Expr operand, @Nullable Expr timeZone, Span span) implements Expr {}

    /**
     * A call of a function, IF included.
     *
     * @param name without the {@code SAFE.} that {@code safe} stands for
     * @param star for {@code COUNT(*)}, which has no arguments
     */
    record Call(
            Name name,
            boolean safe,
            boolean star,
            List<Expr> arguments,
            List<Option> namedArguments,
            Modifiers modifiers,
            List<Hint> hints,
            Span span)
            implements Expr {
        /** This call of an aggregate function, over only the rows that also pass the condition. */
        public Call restrictedTo(Expr condition) {
            Modifiers old = modifiers;
            Expr where = old.where() == null ? condition : new And(List.of(condition, old.where()), span);
            Modifiers restricted =
                    new Modifiers(old.distinct(), old.nulls(), where, old.having(), old.orderBy(), old.limit());
            return new Call(name, safe, star, arguments, namedArguments, restricted, hints, span);
        }
    }

    record Over(Call call, Window window, Span span) implements Expr {}

    /** {@code (a, b) -> body}, which only an argument may be. */
    record Lambda(List<Identifier> parameters, Expr body, Span span) implements Expr {}

    /** {@code WITH(a AS value, ..., body)}. */
    record With(List<Option> variables, Expr body, Span span) implements Expr {}

    /** {@code HAVING MAX value} or {@code HAVING MIN value}. */
    record Extreme(boolean max, Expr value) {}

    /** What only a call of an aggregate function may say. */
    record Modifiers(
            boolean distinct,
            NullHandling nulls,
            @Nullable Expr where,
            @Nullable Extreme having,
            List<OrderItem> orderBy,
            @Nullable Expr limit) {
        public static final Modifiers NONE =
                new Modifiers(false, NullHandling.UNSPECIFIED, null, null, List.of(), null);

        public boolean isEmpty() {
            return !distinct
                    && nulls == NullHandling.UNSPECIFIED
                    && where == null
                    && having == null
                    && orderBy.isEmpty()
                    && limit == null;
        }
    }

    enum NullHandling {
        UNSPECIFIED,
        IGNORE,
        RESPECT
    }
}
