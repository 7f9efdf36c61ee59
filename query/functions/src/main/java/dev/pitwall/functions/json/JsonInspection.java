package dev.pitwall.functions.json;

import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.json.JsonNode.Numeral;
import dev.pitwall.functions.text.Spans;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The functions that tell of a JSON value's shape. */
public final class JsonInspection {
    private JsonInspection() {}

    @SqlFunction(value = "JSON_TYPE", doc = "'object', 'array', 'string', 'number', 'boolean' or 'null'.")
    public static Utf8 type(Json json) {
        JsonToken first = Extractor.read(json, List.of(), JsonParser::currentToken);
        return Utf8.of(
                switch (first) {
                    case null -> throw JsonText.invalid(json.text(), "It is empty.");
                    case START_OBJECT -> "object";
                    case START_ARRAY -> "array";
                    case VALUE_STRING -> "string";
                    case VALUE_TRUE, VALUE_FALSE -> "boolean";
                    case VALUE_NULL -> "null";
                    default -> "number";
                });
    }

    @SqlFunction(
            value = "JSON_KEYS",
            doc =
                    "The distinct paths of keys, in order. The mode 'lax' looks into arrays, and 'lax recursive' into arrays of arrays.")
    @SqlType(STRING)
    public static ArrayValue keys(
            Json json,
            @Default(JsonText.MAX_DEPTH) @Nullable Long maxDepth,
            @Default(text = "strict", byName = true) Utf8 mode) {
        if (maxDepth != null && maxDepth <= 0) {
            throw SqlException.outOfRange("The max_depth of JSON_KEYS must be positive, but is " + maxDepth);
        }
        KeyPaths paths = new KeyPaths(
                switch (mode.toString().toLowerCase(Locale.ROOT)) {
                    case "strict" -> JsonPath.Mode.STRICT;
                    case "lax" -> JsonPath.Mode.LAX;
                    case "lax recursive" -> JsonPath.Mode.LAX_RECURSIVE;
                    default ->
                        throw SqlException.outOfRange("Invalid mode for JSON_KEYS: " + Spans.quote(mode))
                                .hint("Write 'strict', 'lax' or 'lax recursive'.");
                });
        paths.collect(JsonText.tree(json), "", maxDepth == null ? JsonText.MAX_DEPTH : maxDepth);
        return ArrayValue.of(STRING, List.copyOf(paths.found));
    }

    @SqlFunction(
            value = "JSON_FLATTEN",
            doc = "The values within an array and its nested arrays, or the value itself if it is no array.")
    @SqlType(JSON)
    public static ArrayValue flatten(Json json) {
        List<Json> values = new ArrayList<>();
        JsonPath.Mode.LAX_RECURSIVE.unwrap(JsonText.tree(json), node -> values.add(JsonText.of(node)));
        return ArrayValue.of(JSON, values);
    }

    @SqlFunction(
            value = "JSON_CONTAINS",
            doc =
                    "Whether the first has all members and elements of the second, at the same levels and in any order. An outermost array also contains its scalars.")
    public static boolean contains(Json json, Json part) {
        JsonNode whole = JsonText.tree(json);
        JsonNode sought = JsonText.tree(part);
        return covers(whole, whole instanceof Elements && isScalar(sought) ? new Elements(List.of(sought)) : sought);
    }

    private static boolean covers(JsonNode whole, JsonNode part) {
        if (whole instanceof Members object && part instanceof Members(SortedMap<Utf8, JsonNode> sought)) {
            for (Map.Entry<Utf8, JsonNode> member : sought.entrySet()) {
                JsonNode held = object.members().get(member.getKey());
                if (held == null || !covers(held, member.getValue())) {
                    return false;
                }
            }
            return true;
        }
        if (whole instanceof Elements array && part instanceof Elements(List<JsonNode> sought)) {
            return coversAll(array.elements(), sought);
        }
        return isScalar(whole) && isScalar(part) && identity(whole).equals(identity(part));
    }

    private static boolean coversAll(List<JsonNode> held, List<JsonNode> sought) {
        Set<Object> scalars = new HashSet<>();
        List<JsonNode> containers = new ArrayList<>();
        for (JsonNode element : held) {
            if (isScalar(element)) {
                scalars.add(identity(element));
            } else {
                containers.add(element);
            }
        }
        for (JsonNode element : sought) {
            if (isScalar(element) ? !scalars.contains(identity(element)) : !anyCovers(containers, element)) {
                return false;
            }
        }
        return true;
    }

    private static boolean anyCovers(List<JsonNode> candidates, JsonNode part) {
        for (JsonNode candidate : candidates) {
            if (covers(candidate, part)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isScalar(JsonNode node) {
        return !(node instanceof Members || node instanceof Elements);
    }

    /** What is equal for equal scalars, such as 1 and 1.0. */
    private static Object identity(JsonNode scalar) {
        return scalar instanceof Numeral numeral ? numeral.exact().stripTrailingZeros() : scalar;
    }

    private static final class KeyPaths {
        private final JsonPath.Mode mode;
        private final SortedSet<Utf8> found = new TreeSet<>(ByteSpan::compare);
        private long bytes;

        KeyPaths(JsonPath.Mode mode) {
            this.mode = mode;
        }

        void collect(JsonNode node, String prefix, long levels) {
            List<JsonNode> reached = new ArrayList<>();
            mode.unwrap(node, reached::add);
            for (JsonNode each : reached) {
                if (each instanceof Members(SortedMap<Utf8, JsonNode> members)) {
                    for (Map.Entry<Utf8, JsonNode> member : members.entrySet()) {
                        String path = prefix + quoted(member.getKey().toString());
                        add(Utf8.of(path));
                        if (levels > 1) {
                            collect(member.getValue(), path + ".", levels - 1);
                        }
                    }
                }
            }
        }

        private void add(Utf8 path) {
            if (found.add(path)) {
                bytes = Spans.checkedLength(bytes + path.length());
            }
        }

        private static String quoted(String key) {
            return JsonPath.BARE_KEY.matcher(key).matches() ? key : '"' + key.replace("\"", "\\\"") + '"';
        }
    }
}
