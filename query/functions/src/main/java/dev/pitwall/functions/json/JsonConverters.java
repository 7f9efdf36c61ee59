package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Numeral;
import dev.pitwall.functions.json.JsonNode.Text;
import dev.pitwall.functions.json.JsonNode.Word;
import dev.pitwall.functions.text.Spans;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** From JSON to SQL values, with an error for JSON of another type. */
public final class JsonConverters {
    private JsonConverters() {}

    @SqlFunction(value = "BOOL", doc = "The JSON boolean. Other JSON is an error.")
    public static boolean bool(Json json) {
        return toBool(JsonText.tree(json));
    }

    @SqlFunction(value = "INT64", doc = "The JSON number, which must be whole and in range.")
    public static long int64(Json json) {
        return toInt64(JsonText.tree(json));
    }

    @SqlFunction(value = "FLOAT64", doc = "The JSON number. If the mode is 'exact', to round it is an error.")
    public static double float64(Json json, @Default(text = "round", byName = true) WideNumberMode wideNumberMode) {
        return toFloat64(JsonText.tree(json), wideNumberMode);
    }

    @SqlFunction(
            value = "FLOAT32",
            doc = "The JSON number, which must be in range. If the mode is 'exact', to round it is an error.")
    public static float float32(Json json, @Default(text = "round", byName = true) WideNumberMode wideNumberMode) {
        return toFloat32(JsonText.tree(json), wideNumberMode);
    }

    @SqlFunction("STRING")
    public static Utf8 string(Json json) {
        return toText(JsonText.tree(json));
    }

    @SqlFunction(value = "BOOL_ARRAY", doc = "`BOOL` of each element of a JSON array.")
    @SqlType(BOOL)
    public static ArrayValue boolArray(Json json) {
        return array(json, BOOL, JsonConverters::toBool);
    }

    @SqlFunction(value = "INT64_ARRAY", doc = "`INT64` of each element of a JSON array.")
    @SqlType(INT64)
    public static ArrayValue int64Array(Json json) {
        return array(json, INT64, JsonConverters::toInt64);
    }

    @SqlFunction(value = "FLOAT64_ARRAY", doc = "`FLOAT64` of each element of a JSON array.")
    @SqlType(FLOAT64)
    public static ArrayValue float64Array(
            Json json, @Default(text = "round", byName = true) WideNumberMode wideNumberMode) {
        return array(json, FLOAT64, node -> toFloat64(node, wideNumberMode));
    }

    @SqlFunction(value = "FLOAT32_ARRAY", doc = "`FLOAT32` of each element of a JSON array.")
    @SqlType(FLOAT32)
    public static ArrayValue float32Array(
            Json json, @Default(text = "round", byName = true) WideNumberMode wideNumberMode) {
        return array(json, FLOAT32, node -> toFloat32(node, wideNumberMode));
    }

    @SqlFunction(value = "STRING_ARRAY", doc = "`STRING` of each element of a JSON array.")
    @SqlType(STRING)
    public static ArrayValue stringArray(Json json) {
        return array(json, STRING, JsonConverters::toText);
    }

    private static ArrayValue array(Json json, Type type, Function<JsonNode, Object> converter) {
        JsonNode node = JsonText.tree(json);
        if (node instanceof Elements(List<JsonNode> elements)) {
            return ArrayValue.of(type, elements.stream().map(converter).toList());
        }
        throw isNot("an array", node);
    }

    private static boolean toBool(JsonNode node) {
        if (node != Word.TRUE && node != Word.FALSE) {
            throw isNot("a boolean", node);
        }
        return node == Word.TRUE;
    }

    private static long toInt64(JsonNode node) {
        try {
            return numeral(node).exact().longValueExact();
        } catch (ArithmeticException _) {
            throw isNot("a whole number in the range of INT64", node);
        }
    }

    private static double toFloat64(JsonNode node, WideNumberMode mode) {
        double value = numeral(node).toDouble();
        checkRounding(node, value, FLOAT64, mode);
        return value;
    }

    private static float toFloat32(JsonNode node, WideNumberMode mode) {
        float value = (float) numeral(node).toDouble();
        if (Float.isInfinite(value)) {
            throw isNot("in the range of FLOAT32", node);
        }
        checkRounding(node, value, FLOAT32, mode);
        return value;
    }

    private static void checkRounding(JsonNode node, double value, Type type, WideNumberMode mode) {
        if (mode == WideNumberMode.EXACT
                && new BigDecimal(value).compareTo(numeral(node).exact()) != 0) {
            throw isNot("a number that " + type + " holds exactly", node);
        }
    }

    private static Utf8 toText(JsonNode node) {
        if (node instanceof Text(String text)) {
            return Utf8.of(text);
        }
        throw isNot("a string", node);
    }

    private static Numeral numeral(JsonNode node) {
        if (node instanceof Numeral numeral) {
            return numeral;
        }
        throw isNot("a number", node);
    }

    private static SqlException isNot(String expected, JsonNode node) {
        String quoted = Spans.quote(JsonText.of(node).text());
        return SqlException.outOfRange(
                "The JSON value is not " + expected + ": " + quoted.substring(1, quoted.length() - 1));
    }
}
