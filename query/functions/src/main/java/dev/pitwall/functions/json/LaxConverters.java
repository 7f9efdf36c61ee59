package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.cast.NumberText;
import dev.pitwall.functions.cast.TextCasts;
import dev.pitwall.functions.cast.UtcCasts;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Numeral;
import dev.pitwall.functions.json.JsonNode.Text;
import dev.pitwall.functions.json.JsonNode.Word;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** From JSON to SQL values, across types where that has a meaning, and to NULL where it has none. */
public final class LaxConverters {
    private LaxConverters() {}

    @SqlFunction(
            value = "LAX_BOOL",
            doc =
                    "A JSON boolean, the string 'true' or 'false' in any case, or whether a number is not zero. Otherwise NULL.")
    public static @Nullable Boolean bool(Json json) {
        return toBool(JsonText.tree(json));
    }

    @SqlFunction(
            value = "LAX_INT64",
            doc = "A JSON number, or a string that spells one, rounded; 1 or 0 for a boolean. Otherwise NULL.")
    public static @Nullable Long int64(Json json) {
        return toInt64(JsonText.tree(json));
    }

    @SqlFunction(value = "LAX_FLOAT64", doc = "A JSON number, or a string that spells one. Otherwise NULL.")
    public static @Nullable Double float64(Json json) {
        return toFloat64(JsonText.tree(json));
    }

    @SqlFunction(value = "LAX_FLOAT32", doc = "A JSON number in range, or a string that spells one. Otherwise NULL.")
    public static @Nullable Float float32(Json json) {
        return toFloat32(JsonText.tree(json));
    }

    @SqlFunction(value = "LAX_STRING", doc = "The text of a JSON string, number or boolean. Otherwise NULL.")
    public static @Nullable Utf8 string(Json json) {
        return toText(JsonText.tree(json));
    }

    @SqlFunction(value = "LAX_BOOL_ARRAY", doc = "`LAX_BOOL` of each element, or NULL if it is no array.")
    @SqlType(BOOL)
    public static @Nullable ArrayValue boolArray(Json json) {
        return array(json, BOOL, LaxConverters::toBool);
    }

    @SqlFunction(value = "LAX_INT64_ARRAY", doc = "`LAX_INT64` of each element, or NULL if it is no array.")
    @SqlType(INT64)
    public static @Nullable ArrayValue int64Array(Json json) {
        return array(json, INT64, LaxConverters::toInt64);
    }

    @SqlFunction(value = "LAX_FLOAT64_ARRAY", doc = "`LAX_FLOAT64` of each element, or NULL if it is no array.")
    @SqlType(FLOAT64)
    public static @Nullable ArrayValue float64Array(Json json) {
        return array(json, FLOAT64, LaxConverters::toFloat64);
    }

    @SqlFunction(value = "LAX_FLOAT32_ARRAY", doc = "`LAX_FLOAT32` of each element, or NULL if it is no array.")
    @SqlType(FLOAT32)
    public static @Nullable ArrayValue float32Array(Json json) {
        return array(json, FLOAT32, LaxConverters::toFloat32);
    }

    @SqlFunction(value = "LAX_STRING_ARRAY", doc = "`LAX_STRING` of each element, or NULL if it is no array.")
    @SqlType(STRING)
    public static @Nullable ArrayValue stringArray(Json json) {
        return array(json, STRING, LaxConverters::toText);
    }

    private static @Nullable ArrayValue array(Json json, Type type, Function<JsonNode, @Nullable Object> converter) {
        if (!(JsonText.tree(json) instanceof Elements(List<JsonNode> elements))) {
            return null;
        }
        List<@Nullable Object> values = new ArrayList<>();
        elements.forEach(element -> values.add(converter.apply(element)));
        return ArrayValue.of(type, values);
    }

    private static @Nullable Boolean toBool(JsonNode node) {
        return switch (node) {
            case Word word when word != Word.NULL -> word == Word.TRUE;
            case Numeral numeral -> numeral.toDouble() != 0;
            case Text(String text) when text.equalsIgnoreCase("true") -> true;
            case Text(String text) when text.equalsIgnoreCase("false") -> false;
            default -> null;
        };
    }

    private static @Nullable Long toInt64(JsonNode node) {
        return switch (node) {
            case Word.TRUE -> 1L;
            case Word.FALSE -> 0L;
            case Numeral numeral -> rounded(numeral.exact());
            case Text(String text) -> {
                Object number = safeCast(text, ScalarType.BIGNUMERIC);
                yield number == null ? null : rounded((BigDecimal) number);
            }
            default -> null;
        };
    }

    private static @Nullable Double toFloat64(JsonNode node) {
        return switch (node) {
            case Numeral numeral -> numeral.toDouble();
            case Text(String text) -> (Double) safeCast(text, FLOAT64);
            default -> null;
        };
    }

    private static @Nullable Float toFloat32(JsonNode node) {
        return switch (node) {
            case Numeral numeral when Float.isFinite((float) numeral.toDouble()) -> (float) numeral.toDouble();
            case Text(String text) -> (Float) safeCast(text, FLOAT32);
            default -> null;
        };
    }

    private static @Nullable Utf8 toText(JsonNode node) {
        return switch (node) {
            case Word word when word != Word.NULL -> TextCasts.boolToString(word == Word.TRUE);
            case Numeral numeral ->
                Utf8.of(numeral.isInteger() ? numeral.spelling() : NumberText.of(numeral.toDouble()));
            case Text(String text) -> Utf8.of(text);
            default -> null;
        };
    }

    private static @Nullable Long rounded(BigDecimal number) {
        BigInteger whole = number.setScale(0, RoundingMode.HALF_UP).toBigInteger();
        return whole.bitLength() < Long.SIZE ? whole.longValue() : null;
    }

    private static @Nullable Object safeCast(String text, Type type) {
        try {
            return UtcCasts.fromText(text, type);
        } catch (SqlException _) {
            return null;
        }
    }
}
