package dev.pitwall.functions.json;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.json.JsonNode.Numeral;
import dev.pitwall.functions.json.JsonNode.Text;
import dev.pitwall.functions.json.JsonNode.Word;
import dev.pitwall.functions.text.Spans;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Reads JSON text into trees, and writes trees as text in normal form. */
public final class JsonText {
    public static final int MAX_DEPTH = 500;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .disable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES)
            .build();

    private static final JsonFactory LENIENT_FACTORY = FACTORY.rebuild()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter lines = new DefaultIndenter("  ", "\n");
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(lines)
                    .withArrayIndenter(lines);
        }
    };

    private JsonText() {}

    /** The value of a JSON literal. */
    public static Json parse(Utf8 text) {
        return parse(text, WideNumberMode.ROUND);
    }

    @SqlFunction(
            value = "PARSE_JSON",
            doc =
                    "The JSON value that the text spells. A number that would lose digits is an error, unless the mode is 'round'.")
    public static Json parse(Utf8 text, @Default(text = "exact", byName = true) WideNumberMode wideNumberMode) {
        return of(tree(text, wideNumberMode));
    }

    /** The value over several lines, indented by two spaces for each level. */
    public static Utf8 indented(Json value) {
        return generate(true, generator -> write(tree(value), generator));
    }

    static JsonNode tree(Json value) {
        return tree(value.text(), WideNumberMode.ROUND);
    }

    static Json of(JsonNode node) {
        Utf8 text = generate(false, generator -> write(node, generator));
        return new Json(text.data(), text.start(), text.end());
    }

    static JsonParser parser(ByteSpan text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text.data(), text.start(), text.length());
    }

    /** For extracting from a STRING, in which GoogleSQL also takes single quotes and trailing commas. */
    static JsonParser lenientParser(Utf8 text) {
        return LENIENT_FACTORY.createParser(ObjectReadContext.empty(), text.data(), text.start(), text.length());
    }

    static Utf8 generate(boolean indented, Consumer<JsonGenerator> content) {
        StringWriter text = new StringWriter() {
            @Override
            public void write(char[] characters, int offset, int length) {
                Spans.checkedLength((long) getBuffer().length() + length);
                super.write(characters, offset, length);
            }
        };
        try (JsonGenerator generator =
                FACTORY.createGenerator(indented ? INDENTED : ObjectWriteContext.empty(), text)) {
            content.accept(generator);
        } catch (StreamConstraintsException _) {
            throw tooDeep();
        }
        return Utf8.of(text.toString());
    }

    static SqlException tooDeep() {
        return SqlException.outOfRange("JSON cannot be nested more than " + MAX_DEPTH + " levels deep");
    }

    static void write(JsonNode node, JsonGenerator generator) {
        switch (node) {
            case Members(SortedMap<Utf8, JsonNode> members) -> {
                generator.writeStartObject();
                for (Map.Entry<Utf8, JsonNode> member : members.entrySet()) {
                    write(member.getValue(), generator.writeName(member.getKey().toString()));
                }
                generator.writeEndObject();
            }
            case Elements(List<JsonNode> elements) -> {
                generator.writeStartArray();
                for (JsonNode element : elements) {
                    write(element, generator);
                }
                generator.writeEndArray();
            }
            case Text(String text) -> generator.writeString(text);
            case Numeral(String spelling) -> generator.writeNumber(spelling);
            case Word.NULL -> generator.writeNull();
            case Word word -> generator.writeBoolean(word == Word.TRUE);
        }
    }

    static SqlException invalid(Utf8 text, String reason) {
        return SqlException.outOfRange("Invalid JSON value: " + Spans.quote(text))
                .because(reason);
    }

    static String reason(JacksonException e) {
        // The library ends a broken limit's message with the name of its own setting.
        return e.getOriginalMessage().replaceFirst(", from `.*`", "");
    }

    /** The current string or key. */
    static String string(JsonParser parser) {
        String value = parser.getString();
        for (int i = 0; i < value.length(); i++) {
            if (Character.isSurrogate(value.charAt(i)) && Character.isBmpCodePoint(value.codePointAt(i++))) {
                throw new StreamReadException(parser, "A string has half of a surrogate pair.");
            }
        }
        return value;
    }

    private static JsonNode tree(Utf8 text, WideNumberMode mode) {
        try (JsonParser parser = parser(text)) {
            if (parser.nextToken() == null) {
                throw invalid(text, "It is empty.");
            }
            JsonNode node = read(parser, mode);
            if (parser.nextToken() != null) {
                throw invalid(text, "More text follows the value.");
            }
            return node;
        } catch (JacksonException e) {
            throw invalid(text, reason(e));
        }
    }

    private static JsonNode read(JsonParser parser, WideNumberMode mode) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Members object = new Members();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    Utf8 key = Utf8.of(string(parser));
                    parser.nextToken();
                    object.members().putIfAbsent(key, read(parser, mode));
                }
                yield object;
            }
            case START_ARRAY -> {
                Elements array = new Elements();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.elements().add(read(parser, mode));
                }
                yield array;
            }
            case VALUE_STRING -> new Text(string(parser));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser, mode);
            case VALUE_TRUE -> Word.TRUE;
            case VALUE_FALSE -> Word.FALSE;
            default -> Word.NULL;
        };
    }

    private static Numeral number(JsonParser parser, WideNumberMode mode) {
        String written = parser.getString();
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && (written.length() <= Decimals.LONG_DIGITS || Numeral.holds(parser.getBigIntegerValue()))) {
            return new Numeral(written.equals("-0") ? "0" : written);
        }
        double value = Double.parseDouble(written);
        if (Double.isInfinite(value)) {
            throw new StreamReadException(parser, "The number " + written + " is out of the range of FLOAT64.");
        }
        Numeral numeral = Numeral.of(value);
        if (mode == WideNumberMode.EXACT && !numeral.spelling().equals(written) && !isExact(numeral, written)) {
            throw new StreamReadException(
                    parser,
                    "The number " + written + " would lose digits. To allow that, add wide_number_mode => 'round'.");
        }
        return numeral;
    }

    private static boolean isExact(Numeral numeral, String written) {
        // What reads as zero may have an exponent that no BigDecimal holds.
        return numeral.toDouble() == 0 ? written.matches("[-0.]+([eE].*)?") : numeral.spells(new BigDecimal(written));
    }
}
