package dev.pitwall.functions.json;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.AnyTypes;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.json.JsonNode.Word;
import dev.pitwall.functions.json.JsonPath.Step;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The functions that give a changed copy of a JSON value. A NULL path or option leaves the value as it is. */
public final class JsonMutators {
    /** One path and value of a call. */
    private interface Change {
        void apply(JsonEditor editor, List<Step> path, @Nullable Object value, Type type);
    }

    private JsonMutators() {}

    @SqlFunction(
            value = "JSON_SET",
            doc =
                    "Puts each value at its path, in turn. A path that does not fit the shape of the JSON is passed over.")
    public static Json set(
            Json json,
            @Default(flag = true, byName = true) @Nullable Boolean createIfMissing,
            CallContext context,
            @AnyTypes(key = "json_path") @Nullable Object... value) {
        return edit(json, value, context, (editor, path, given, type) -> {
            if (createIfMissing == null) {
                return;
            }
            JsonNode node = JsonEncoding.node(given, type, false);
            if (createIfMissing) {
                editor.create(path, node);
            } else {
                editor.update(path, _ -> node);
            }
        });
    }

    @SqlFunction(
            value = "JSON_ARRAY_APPEND",
            doc = "Adds each value, or each element of an ARRAY, to the end of the array or null at its path.")
    public static Json append(
            Json json,
            @Default(flag = true, byName = true) @Nullable Boolean appendEachElement,
            CallContext context,
            @AnyTypes(key = "json_path") @Nullable Object... value) {
        return edit(json, value, context, (editor, path, given, type) -> {
            if (appendEachElement != null) {
                editor.append(path, nodes(given, type, appendEachElement));
            }
        });
    }

    @SqlFunction(
            value = "JSON_ARRAY_INSERT",
            doc =
                    "Inserts each value, or each element of an ARRAY, at the position that its path ends in. A short array is padded with nulls.")
    public static Json insert(
            Json json,
            @Default(flag = true, byName = true) @Nullable Boolean insertEachElement,
            CallContext context,
            @AnyTypes(key = "json_path") @Nullable Object... value) {
        return edit(json, value, context, (editor, path, given, type) -> {
            if (insertEachElement != null) {
                editor.insert(path, nodes(given, type, insertEachElement));
            }
        });
    }

    @SqlFunction(value = "JSON_REMOVE", doc = "Removes what is at each path, in turn. The path `$` is an error.")
    public static Json remove(Json json, @Nullable Utf8... jsonPath) {
        JsonEditor editor = new JsonEditor(json);
        for (Utf8 text : jsonPath) {
            if (text != null) {
                List<Step> path = steps(text);
                if (path.isEmpty()) {
                    throw SqlException.outOfRange("JSON_REMOVE cannot remove $, which is the whole value");
                }
                editor.remove(path);
            }
        }
        return editor.result();
    }

    @SqlFunction(
            value = "JSON_STRIP_NULLS",
            doc =
                    "Removes nulls at any depth under the path, and on request what is then empty. If nothing is left, that is a JSON null.")
    public static Json stripNulls(
            Json json,
            @Default(text = "$") @Nullable Utf8 jsonPath,
            @Default(flag = true, byName = true) @Nullable Boolean includeArrays,
            @Default(byName = true) @Nullable Boolean removeEmpty) {
        List<Step> path = jsonPath == null ? null : steps(jsonPath);
        if (path == null || includeArrays == null || removeEmpty == null) {
            return json;
        }
        JsonEditor editor = new JsonEditor(json);
        editor.update(path, node -> strip(node, includeArrays, removeEmpty) ? Word.NULL : node);
        return editor.result();
    }

    /** Strips what is within the node, and tells whether the node itself should go. */
    private static boolean strip(JsonNode node, boolean arrays, boolean empties) {
        return switch (node) {
            case Members(SortedMap<Utf8, JsonNode> members) -> {
                members.values().removeIf(member -> strip(member, arrays, empties));
                yield empties && members.isEmpty();
            }
            case Elements(List<JsonNode> elements) -> {
                elements.removeIf(element -> strip(element, arrays, empties) && arrays);
                yield arrays && empties && elements.isEmpty();
            }
            default -> node == Word.NULL;
        };
    }

    private static Json edit(Json json, @Nullable Object[] pairs, CallContext context, Change change) {
        JsonEditor editor = new JsonEditor(json);
        List<Type> types = context.argumentTypes();
        int first = types.size() - pairs.length;
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i] instanceof Utf8 path) {
                change.apply(editor, steps(path), pairs[i + 1], types.get(first + i + 1));
            }
        }
        return editor.result();
    }

    private static List<JsonNode> nodes(@Nullable Object value, Type type, boolean eachElement) {
        JsonNode node = JsonEncoding.node(value, type, false);
        return eachElement && value instanceof ArrayValue ? ((Elements) node).elements() : List.of(node);
    }

    private static List<Step> steps(Utf8 path) {
        return JsonPath.parse(path, JsonPath.Syntax.TYPED).steps();
    }
}
