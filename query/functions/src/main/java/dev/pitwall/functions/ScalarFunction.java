package dev.pitwall.functions;

import java.lang.reflect.Method;
import java.util.List;

/**
 * One overload of a scalar function, as the engine calls it.
 *
 * <p>A value is passed as its type's value class, as the primitive where there is one, or as a supertype such as {@code
 * Object} or {@code ByteSpan}. The engine fits a {@code BigDecimal} result to the call's type. A primitive result is
 * never NULL; an object may be.
 *
 * @param name in upper case; an operator's starts with a dollar sign, as in {@code $ADD}
 * @param method public and static, in a public class
 * @param parameters what to pass for each of the method's parameters
 * @param fallible whether some arguments make it raise an error. If not, the optimizer may move it past a filter
 */
public record ScalarFunction(
        String name, Method method, List<Parameter> parameters, Stability stability, boolean fallible) {

    /** What the engine passes for one of the method's parameters. */
    public sealed interface Parameter {
        /** Whether the method is called with a NULL here. */
        default boolean nullable() {
            return false;
        }

        /** The next SQL argument. Unless it is {@code nullable}, NULL makes the result NULL without a call. */
        record Argument(boolean nullable) implements Parameter {}

        /** All the remaining SQL arguments, as an array. */
        record Rest(boolean nullable) implements Parameter {}

        /**
         * The next SQL argument, never NULL, after a static {@code factory} has turned it into something costly such
         * as a compiled pattern. The engine calls the factory only when the argument changes, on a copy of it, and
         * uses the result on one thread.
         */
        record Prepared(Method factory) implements Parameter {}

        /** The call's {@link CallContext}. */
        record Context() implements Parameter {}
    }

    /** For how long equal arguments give equal results. */
    public enum Stability {
        /** Always, given the default time zone. */
        IMMUTABLE,
        /** Within one statement, like CURRENT_DATE. */
        STATEMENT,
        /** Not even from one row to the next, like RAND. */
        VOLATILE
    }
}
