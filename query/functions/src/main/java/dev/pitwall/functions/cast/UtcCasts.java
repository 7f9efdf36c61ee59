package dev.pitwall.functions.cast;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Environment;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Casts to and from STRING, for functions whose results do not depend on the session's time zone. */
public final class UtcCasts {
    private static final Environment UTC = new Environment(ZoneOffset.UTC, new Timestamp(0, 0));

    private UtcCasts() {}

    public static String toText(Object value, Type type) {
        return String.valueOf(Casts.apply(value, type, STRING, UTC));
    }

    public static @Nullable Object fromText(String text, Type type) {
        return Casts.apply(Utf8.of(text), STRING, type, UTC);
    }
}
