package dev.pitwall.functions.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.NumberText;
import dev.pitwall.functions.text.Spans;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * Checks JSON text and brings it to normal form: no white space, keys in order, and only the first of equal keys.
 * A number is a 64-bit integer, signed or not, or else a FLOAT64.
 */
public final class JsonText {
    public static final int MAX_DEPTH = 500;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .build();

    private sealed interface Node {}

    private record Members(SortedMap<Utf8, Node> members) implements Node {}

    private record Elements(List<Node> elements) implements Node {}

    private record Text(String text) implements Node {}

    /** A number, true, false or null. */
    private record Token(String spelling) implements Node {}

    private JsonText() {}

    /** The value of a JSON literal. */
    public static Json parse(Utf8 text) {
        StringWriter normal = new StringWriter();
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text.toString());
                JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), normal)) {
            if (parser.nextToken() == null) {
                throw invalid(text, "It is empty.");
            }
            write(read(parser, text), generator);
            if (parser.nextToken() != null) {
                throw invalid(text, "More text follows the value.");
            }
        } catch (JacksonException e) {
            throw invalid(text, e.getOriginalMessage());
        }
        byte[] data = normal.toString().getBytes(UTF_8);
        return new Json(data, 0, data.length);
    }

    @SqlFunction("STRING")
    public static Utf8 string(Json value) {
        try (JsonParser parser =
                FACTORY.createParser(ObjectReadContext.empty(), value.data(), value.start(), value.length())) {
            if (parser.nextToken() != JsonToken.VALUE_STRING) {
                throw SqlException.outOfRange("The JSON value is not a string");
            }
            return Utf8.of(parser.getString());
        }
    }

    private static Node read(JsonParser parser, Utf8 text) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                SortedMap<Utf8, Node> members = new TreeMap<>(ByteSpan::compare);
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    Utf8 key = Utf8.of(string(parser, text));
                    parser.nextToken();
                    members.putIfAbsent(key, read(parser, text));
                }
                yield new Members(members);
            }
            case START_ARRAY -> {
                List<Node> elements = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(read(parser, text));
                }
                yield new Elements(elements);
            }
            case VALUE_STRING -> new Text(string(parser, text));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Token(number(parser, text));
            default -> new Token(parser.getString());
        };
    }

    private static String string(JsonParser parser, Utf8 text) {
        String value = parser.getString();
        if (!UTF_8.newEncoder().canEncode(value)) {
            throw invalid(text, "A string has half of a surrogate pair.");
        }
        return value;
    }

    private static String number(JsonParser parser, Utf8 text) {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) {
            BigInteger integer = parser.getBigIntegerValue();
            if (integer.bitLength() <= (integer.signum() < 0 ? Long.SIZE - 1 : Long.SIZE)) {
                return integer.toString();
            }
        }
        double value = Double.parseDouble(parser.getString());
        if (Double.isInfinite(value)) {
            throw invalid(text, "The number " + parser.getString() + " is out of the range of FLOAT64.");
        }
        String digits = NumberText.shortest(value);
        return digits.contains(".") || digits.contains("e") ? digits : digits + ".0";
    }

    private static void write(Node node, JsonGenerator generator) {
        switch (node) {
            case Members(SortedMap<Utf8, Node> members) -> {
                generator.writeStartObject();
                members.forEach((key, value) -> write(value, generator.writeName(key.toString())));
                generator.writeEndObject();
            }
            case Elements(List<Node> elements) -> {
                generator.writeStartArray();
                elements.forEach(element -> write(element, generator));
                generator.writeEndArray();
            }
            case Text(String text) -> generator.writeString(text);
            case Token(String spelling) -> generator.writeRawValue(spelling);
        }
    }

    private static SqlException invalid(Utf8 text, String reason) {
        return SqlException.outOfRange("Invalid JSON value: " + Spans.quote(text))
                .because(reason);
    }
}
