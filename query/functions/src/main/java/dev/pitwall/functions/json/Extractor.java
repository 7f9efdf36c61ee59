package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.json.JsonPath.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;

/** Streams through JSON text to the value at a path, and reads no further than that value's end. */
public abstract sealed class Extractor {
    /** For a path that quotes keys as {@code ."a.b"}. */
    public static final class Standard extends Extractor {
        private Standard(JsonPath path) {
            super(path);
        }

        public static Standard prepare(Utf8 path) {
            return new Standard(JsonPath.parse(path, JsonPath.Syntax.STANDARD));
        }
    }

    /** For a path that quotes keys as {@code ['a.b']}. */
    public static final class Legacy extends Extractor {
        private Legacy(JsonPath path) {
            super(path);
        }

        public static Legacy prepare(Utf8 path) {
            return new Legacy(JsonPath.parse(path, JsonPath.Syntax.LEGACY));
        }
    }

    /** For one member of an object. */
    public static final class Key extends Extractor {
        private Key(JsonPath path) {
            super(path);
        }

        public static Key prepare(Utf8 key) {
            return new Key(new JsonPath(List.of(Step.member(key.toString()))));
        }
    }

    private final JsonPath path;

    private Extractor(JsonPath path) {
        this.path = path;
    }

    static @Nullable Json element(Json json, long index) {
        return read(json, List.of(Step.element(index)), parser -> slice(json, parser));
    }

    final @Nullable Json value(Json json) {
        return read(json, path.steps(), parser -> slice(json, parser));
    }

    final @Nullable Utf8 value(Utf8 text) {
        return read(text, path.steps(), parser -> parser.hasToken(JsonToken.VALUE_NULL) ? null : compact(parser));
    }

    final @Nullable Utf8 scalar(ByteSpan text) {
        return read(text, path.steps(), Extractor::unquoted);
    }

    final @Nullable ArrayValue values(Json json) {
        return read(json, path.steps(), parser -> array(parser, JSON, true, _ -> slice(json, parser)));
    }

    final @Nullable ArrayValue values(Utf8 text) {
        return read(text, path.steps(), parser -> array(parser, STRING, true, Extractor::compact));
    }

    final @Nullable ArrayValue scalars(ByteSpan text) {
        return read(text, path.steps(), parser -> array(parser, STRING, false, Extractor::unquoted));
    }

    /** What the reader makes of the value at the path, on whose first token it starts. */
    static <T> @Nullable T read(ByteSpan text, List<Step> steps, Function<JsonParser, @Nullable T> reader) {
        try (JsonParser parser = text instanceof Utf8 string ? JsonText.lenientParser(string) : JsonText.parser(text)) {
            if (parser.nextToken() == null) {
                return null;
            }
            for (Step step : steps) {
                if (!descend(parser, step)) {
                    return null;
                }
            }
            return reader.apply(parser);
        } catch (JacksonException e) {
            if (text instanceof Utf8 && !(e instanceof StreamConstraintsException)) {
                return null; // A STRING need not be JSON, and then it has nothing at any path.
            }
            throw JsonText.invalid(new Utf8(text.data(), text.start(), text.end()), JsonText.reason(e));
        }
    }

    /** Moves from the first token of a value to that of its child, if it has that child. */
    private static boolean descend(JsonParser parser, Step step) {
        if (step.key() != null && parser.isExpectedStartObjectToken()) {
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                if (key.equals(step.key())) {
                    return true;
                }
                parser.skipChildren();
            }
        } else if (step.index() >= 0 && parser.isExpectedStartArrayToken()) {
            for (long i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                if (i == step.index()) {
                    return true;
                }
                parser.skipChildren();
            }
        }
        return false;
    }

    private static @Nullable ArrayValue array(
            JsonParser parser, Type type, boolean mayNest, Function<JsonParser, @Nullable Object> reader) {
        if (!parser.isExpectedStartArrayToken()) {
            return null;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!mayNest && parser.currentToken().isStructStart()) {
                return null;
            }
            elements.add(reader.apply(parser));
        }
        return ArrayValue.of(type, elements);
    }

    /** The current value, which borrows the bytes of the whole. */
    private static Json slice(Json json, JsonParser parser) {
        long start = parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        long end = parser.currentLocation().getByteOffset();
        return new Json(json.data(), json.start() + (int) start, json.start() + (int) end);
    }

    private static @Nullable Utf8 unquoted(JsonParser parser) {
        JsonToken token = parser.currentToken();
        return token.isStructStart() || token == JsonToken.VALUE_NULL ? null : Utf8.of(JsonText.string(parser));
    }

    /** The current value without white space, but with its keys and numbers as they were written. */
    private static Utf8 compact(JsonParser parser) {
        return JsonText.generate(false, generator -> {
            int depth = 0;
            do {
                JsonToken token = parser.currentToken();
                if (token.isNumeric()) {
                    generator.writeNumber(parser.getString());
                } else if (token == JsonToken.VALUE_STRING) {
                    generator.writeString(JsonText.string(parser));
                } else {
                    generator.copyCurrentEvent(parser);
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            } while (depth > 0 && parser.nextToken() != null);
        });
    }
}
