package dev.pitwall.functions.utility;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Random values, and errors raised on purpose. */
public final class Utilities {
    private Utilities() {}

    @SqlFunction(
            value = "RAND",
            stability = Stability.VOLATILE,
            fallible = false,
            doc = "A random number from 0 up to, but without, 1.")
    public static double rand() {
        return ThreadLocalRandom.current().nextDouble();
    }

    @SqlFunction(value = "NEW_UUID", stability = Stability.VOLATILE, fallible = false, doc = "A random version 4 UUID.")
    public static UUID newUuid() {
        return UUID.randomUUID();
    }

    @SqlFunction(
            value = "GENERATE_UUID",
            stability = Stability.VOLATILE,
            fallible = false,
            doc = "A random version 4 UUID, as text.")
    public static Utf8 generateUuid() {
        return Utf8.of(newUuid().toString());
    }

    /** It never returns, so a call may be given any type. */
    @SqlFunction(value = "ERROR", doc = "Raises an error with the message. It takes whatever type its place needs.")
    @SqlType(INT64)
    @SuppressWarnings("DoNotCallSuggester") // Throwing is its meaning.
    public static Object error(@Nullable Utf8 message) {
        throw SqlException.outOfRange(message == null ? "ERROR was called with a NULL message" : message.toString());
    }
}
