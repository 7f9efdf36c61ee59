package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.AnyTypes;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.cast.UtcCasts;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.json.JsonNode.Numeral;
import dev.pitwall.functions.json.JsonNode.Text;
import dev.pitwall.functions.json.JsonNode.Word;
import dev.pitwall.functions.text.Encodings;
import dev.pitwall.functions.time.TimeText;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** From SQL values to JSON. */
public final class JsonEncoding {
    /** FLOAT64, and so every reader of JSON, holds all integers up to this one. */
    private static final BigDecimal MAX_SAFE_INTEGER = BigDecimal.valueOf(1L << 53);

    private JsonEncoding() {}

    @SqlFunction(
            value = "TO_JSON",
            doc =
                    "The value as JSON. A number that JSON cannot hold is an error, unless numbers too wide for FLOAT64 are to be strings.")
    public static Json toJson(
            @Nullable Object value, @Default(byName = true) boolean stringifyWideNumbers, CallContext context) {
        return JsonText.of(node(value, context.argumentTypes().getFirst(), stringifyWideNumbers));
    }

    @SqlFunction(
            value = "SAFE_TO_JSON",
            doc =
                    "`TO_JSON` with wide numbers as strings. Every type has an encoding, so no value is refused for its type.")
    public static Json safeToJson(@Nullable Object value, CallContext context) {
        return JsonText.of(node(value, context.argumentTypes().getFirst(), true));
    }

    @SqlFunction(
            value = "TO_JSON_STRING",
            doc =
                    "The value as JSON text, with a struct's fields in their own order. Decimals with a fraction and integers beyond 2^53 are strings.")
    public static Utf8 toJsonString(@Nullable Object value, @Default boolean prettyPrint, CallContext context) {
        return JsonText.generate(
                prettyPrint, generator -> write(value, context.argumentTypes().getFirst(), generator));
    }

    @SqlFunction(value = "JSON_ARRAY", doc = "A JSON array of the values, each as `TO_JSON` gives it.")
    public static Json array(CallContext context, @AnyTypes(optional = true) @Nullable Object... value) {
        Elements array = new Elements();
        for (int i = 0; i < value.length; i++) {
            array.elements().add(node(value[i], context.argumentTypes().get(i), false));
        }
        return JsonText.of(array);
    }

    @SqlFunction(
            value = "JSON_OBJECT",
            doc = "A JSON object of the keys and values. Of equal keys the first is kept, and a NULL key is an error.")
    public static Json object(CallContext context, @AnyTypes(key = "key", optional = true) @Nullable Object... value) {
        Members object = new Members();
        for (int i = 0; i < value.length; i += 2) {
            put(object, value[i], value[i + 1], context.argumentTypes().get(i + 1));
        }
        return JsonText.of(object);
    }

    @SqlFunction("JSON_OBJECT")
    public static Json objectOfArrays(@SqlType(STRING) @Nullable ArrayValue keys, @Nullable ArrayValue values) {
        if (keys == null || values == null) {
            throw SqlException.outOfRange(
                    "The array of " + (keys == null ? "keys" : "values") + " for JSON_OBJECT is NULL");
        }
        if (keys.length() != values.length()) {
            throw SqlException.outOfRange(
                    "JSON_OBJECT needs as many keys as values, but has " + keys.length() + " and " + values.length());
        }
        Members object = new Members();
        for (int i = 0; i < keys.length(); i++) {
            put(object, keys.get(i), values.get(i), values.elements().type());
        }
        return JsonText.of(object);
    }

    /** The value as TO_JSON encodes it. */
    static JsonNode node(@Nullable Object value, Type type, boolean stringify) {
        return switch (value) {
            case ArrayValue array -> {
                Elements result = new Elements();
                for (int i = 0; i < array.length(); i++) {
                    result.elements().add(node(array.get(i), ((ArrayType) type).element(), stringify));
                }
                yield result;
            }
            case StructValue struct -> {
                Members result = new Members();
                List<Field> fields = ((StructType) type).fields();
                for (int i = 0; i < fields.size(); i++) {
                    result.members()
                            .putIfAbsent(
                                    Utf8.of(fields.get(i).name()),
                                    node(struct.get(i), fields.get(i).type(), stringify));
                }
                yield result;
            }
            case Long integer when !stringify -> new Numeral(integer.toString());
            case Long integer -> portable(BigDecimal.valueOf(integer));
            case BigDecimal decimal -> decimal(decimal, stringify);
            case Number number when Double.isFinite(number.doubleValue()) -> Numeral.of(number.doubleValue());
            case null, default -> leaf(value, type);
        };
    }

    private static JsonNode decimal(BigDecimal decimal, boolean stringify) {
        if (isWhole(decimal) && Numeral.holds(decimal.toBigInteger())) {
            return stringify ? portable(decimal) : new Numeral(Decimals.toText(decimal));
        }
        Numeral nearest = Numeral.of(decimal.doubleValue());
        if (nearest.spells(decimal)) {
            return nearest;
        }
        if (stringify) {
            return new Text(Decimals.toText(decimal));
        }
        throw SqlException.outOfRange("JSON cannot hold " + Decimals.toText(decimal) + " without losing digits")
                .hint("TO_JSON(value, stringify_wide_numbers => TRUE) makes it a string.");
    }

    private static void put(Members object, @Nullable Object key, @Nullable Object value, Type type) {
        if (key == null) {
            throw SqlException.outOfRange("A key of JSON_OBJECT is NULL");
        }
        object.members().computeIfAbsent((Utf8) key, _ -> node(value, type, false));
    }

    /** Writes the value as TO_JSON_STRING encodes it. */
    private static void write(@Nullable Object value, Type type, JsonGenerator generator) {
        switch (value) {
            case ArrayValue array -> {
                generator.writeStartArray();
                for (int i = 0; i < array.length(); i++) {
                    write(array.get(i), ((ArrayType) type).element(), generator);
                }
                generator.writeEndArray();
            }
            case StructValue struct -> {
                generator.writeStartObject();
                List<Field> fields = ((StructType) type).fields();
                for (int i = 0; i < fields.size(); i++) {
                    write(
                            struct.get(i),
                            fields.get(i).type(),
                            generator.writeName(fields.get(i).name()));
                }
                generator.writeEndObject();
            }
            case Long integer -> JsonText.write(portable(BigDecimal.valueOf(integer)), generator);
            case BigDecimal decimal -> JsonText.write(portable(decimal), generator);
            case Number number
            when Double.isFinite(number.doubleValue()) -> generator.writeNumber(UtcCasts.toText(number, type));
            case null, default -> JsonText.write(leaf(value, type), generator);
        }
    }

    /** A number if it is an integer that any reader takes without loss, and otherwise a string. */
    private static JsonNode portable(BigDecimal number) {
        String digits = Decimals.toText(number);
        return isWhole(number) && number.abs().compareTo(MAX_SAFE_INTEGER) <= 0
                ? new Numeral(digits)
                : new Text(digits);
    }

    private static boolean isWhole(BigDecimal number) {
        return number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0;
    }

    /** What both encodings share: all but arrays, structs and finite numbers. */
    private static JsonNode leaf(@Nullable Object value, Type type) {
        return switch (value) {
            case null -> Word.NULL;
            case Boolean truth -> truth ? Word.TRUE : Word.FALSE;
            case Json json -> JsonText.tree(json);
            case Utf8 text -> new Text(text.toString());
            case Number number -> new Text(number.toString());
            case Bytes bytes -> new Text(Encodings.toBase64(bytes).toString());
            case DateTime local -> new Text(iso(local));
            case Timestamp(long seconds, long nanos) -> new Text(iso(new DateTime(seconds, nanos)) + "Z");
            case Interval interval -> new Text(iso(interval));
            default -> new Text(UtcCasts.toText(value, type));
        };
    }

    private static String iso(DateTime value) {
        return TimeText.of(value).replace(' ', 'T');
    }

    private static String iso(Interval interval) {
        String date =
                part(interval.months() / 12, "Y") + part(interval.months() % 12, "M") + part(interval.days(), "D");
        Duration time = interval.time();
        if (time.isZero()) {
            return date.isEmpty() ? "P0Y" : "P" + date;
        }
        return "P" + date + time.toString().substring("P".length());
    }

    private static String part(long count, String unit) {
        return count == 0 ? "" : count + unit;
    }
}
