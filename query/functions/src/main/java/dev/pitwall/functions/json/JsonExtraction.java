package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import org.jspecify.annotations.Nullable;

/** Field access, subscripts and the functions that take a value out of JSON, or out of a STRING that spells JSON. */
public final class JsonExtraction {
    private JsonExtraction() {}

    @SqlFunction(
            value = "$JSON_SUBSCRIPT",
            doc = "`json.key`, `json['key']` and `json[0]`: the member or element, or NULL if there is none.")
    public static @Nullable Json member(Json json, Extractor.Key key) {
        return key.value(json);
    }

    @SqlFunction("$JSON_SUBSCRIPT")
    public static @Nullable Json element(Json json, long position) {
        return Extractor.element(json, position);
    }

    @SqlFunction(value = "JSON_QUERY", doc = "The value at the path, or NULL. In a STRING, a JSON null gives NULL too.")
    public static @Nullable Json query(Json json, Extractor.Standard jsonPath) {
        return jsonPath.value(json);
    }

    @SqlFunction("JSON_QUERY")
    public static @Nullable Utf8 query(Utf8 json, Extractor.Standard jsonPath) {
        return jsonPath.value(json);
    }

    @SqlFunction(value = "JSON_EXTRACT", doc = "As `JSON_QUERY`, but a path quotes a key as `['a.b']`.")
    public static @Nullable Json extract(Json json, Extractor.Legacy jsonPath) {
        return jsonPath.value(json);
    }

    @SqlFunction("JSON_EXTRACT")
    public static @Nullable Utf8 extract(Utf8 json, Extractor.Legacy jsonPath) {
        return jsonPath.value(json);
    }

    @SqlFunction(
            value = "JSON_VALUE",
            doc = "The string, number or boolean at the path, without quotes. Anything else gives NULL.")
    public static @Nullable Utf8 value(Json json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.scalar(json);
    }

    @SqlFunction("JSON_VALUE")
    public static @Nullable Utf8 value(Utf8 json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.scalar(json);
    }

    @SqlFunction(value = "JSON_EXTRACT_SCALAR", doc = "As `JSON_VALUE`, but a path quotes a key as `['a.b']`.")
    public static @Nullable Utf8 extractScalar(Json json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.scalar(json);
    }

    @SqlFunction("JSON_EXTRACT_SCALAR")
    public static @Nullable Utf8 extractScalar(Utf8 json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.scalar(json);
    }

    @SqlFunction(
            value = "JSON_QUERY_ARRAY",
            doc = "The elements of the array at the path, or NULL if there is no array.")
    @SqlType(JSON)
    public static @Nullable ArrayValue queryArray(Json json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.values(json);
    }

    @SqlFunction("JSON_QUERY_ARRAY")
    @SqlType(STRING)
    public static @Nullable ArrayValue queryArray(Utf8 json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.values(json);
    }

    @SqlFunction(value = "JSON_EXTRACT_ARRAY", doc = "As `JSON_QUERY_ARRAY`, but a path quotes a key as `['a.b']`.")
    @SqlType(JSON)
    public static @Nullable ArrayValue extractArray(Json json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.values(json);
    }

    @SqlFunction("JSON_EXTRACT_ARRAY")
    @SqlType(STRING)
    public static @Nullable ArrayValue extractArray(Utf8 json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.values(json);
    }

    @SqlFunction(
            value = "JSON_VALUE_ARRAY",
            doc = "The elements of the array at the path, without quotes, or NULL if it is not an array of scalars.")
    @SqlType(STRING)
    public static @Nullable ArrayValue valueArray(Json json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.scalars(json);
    }

    @SqlFunction("JSON_VALUE_ARRAY")
    @SqlType(STRING)
    public static @Nullable ArrayValue valueArray(Utf8 json, @Default(text = "$") Extractor.Standard jsonPath) {
        return jsonPath.scalars(json);
    }

    @SqlFunction(
            value = "JSON_EXTRACT_STRING_ARRAY",
            doc = "As `JSON_VALUE_ARRAY`, but a path quotes a key as `['a.b']`.")
    @SqlType(STRING)
    public static @Nullable ArrayValue extractStringArray(Json json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.scalars(json);
    }

    @SqlFunction("JSON_EXTRACT_STRING_ARRAY")
    @SqlType(STRING)
    public static @Nullable ArrayValue extractStringArray(Utf8 json, @Default(text = "$") Extractor.Legacy jsonPath) {
        return jsonPath.scalars(json);
    }
}
