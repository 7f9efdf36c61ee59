package dev.pitwall.functions;

import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.Signature.Constraint;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a public static method an overload of a scalar function. Its signature is read from its Java types:
 *
 * <ul>
 *   <li>A value class or its primitive is that type, and a varargs parameter takes one or more arguments.
 *   <li>{@code Object} is any type T, and {@code ArrayValue} is {@code ARRAY<T>}.
 *   <li>With {@link AnyTypes}, the arguments of an {@code Object...} need not share a type.
 *   <li>{@code BigDecimal} gives two overloads, in which it and T are NUMERIC, then BIGNUMERIC. {@code ByteSpan} does
 *       the same for STRING and BYTES.
 *   <li>Any other class has a static {@code prepare} method that makes it from the argument.
 *   <li>A {@code @Nullable} parameter is passed NULL. For any other, NULL makes the result NULL.
 * </ul>
 *
 * <p>The library finds methods through an index, which {@code GeneratedFilesTest} keeps up to date.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SqlFunction {
    /** The function's name in upper case, and any other names that it has. */
    String[] value();

    /** One line for the reference, given on one overload of each function. */
    String doc() default "";

    /** False only if no arguments make it raise an error. */
    boolean fallible() default true;

    Stability stability() default Stability.IMMUTABLE;

    /** What T must be. */
    Constraint requires() default Constraint.NONE;

    /** What a {@link DatePart} parameter may be. */
    DatePart.Kind parts() default DatePart.Kind.NONE;
}
