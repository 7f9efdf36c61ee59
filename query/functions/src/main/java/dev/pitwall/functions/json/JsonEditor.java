package dev.pitwall.functions.json;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.json.JsonNode.Word;
import dev.pitwall.functions.json.JsonPath.Step;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A JSON value under change. A change whose path does not fit the value's shape does nothing. */
final class JsonEditor {
    /** How many nulls one call may add to arrays, since a short path can name any position. */
    private static final int MAX_PADDING = 1_000_000;

    private JsonNode root;
    private long padding;

    JsonEditor(Json json) {
        root = JsonText.tree(json);
    }

    Json result() {
        return JsonText.of(root);
    }

    /** Replaces the value at the path, if there is one. */
    void update(List<Step> path, UnaryOperator<JsonNode> change) {
        if (path.isEmpty()) {
            root = change.apply(root);
            return;
        }
        JsonNode parent = parent(path);
        JsonNode old = parent == null ? null : path.getLast().from(parent);
        if (parent != null && old != null) {
            put(parent, path.getLast(), change.apply(old));
        }
    }

    /** Puts the value at the path, and makes the objects and arrays that are missing or null on the way. */
    void create(List<Step> path, JsonNode value) {
        if (path.size() > JsonText.MAX_DEPTH) {
            throw JsonText.tooDeep();
        }
        root = created(root, path, value);
    }

    void remove(List<Step> path) {
        JsonNode parent = parent(path);
        Step last = path.getLast();
        if (last.key() != null && parent instanceof Members(SortedMap<Utf8, JsonNode> members)) {
            members.remove(Utf8.of(last.key()));
        } else if (parent instanceof Elements array && last.from(array) != null) {
            array.elements().remove((int) last.index());
        }
    }

    void append(List<Step> path, List<JsonNode> values) {
        changeArray(path, elements -> elements.addAll(values));
    }

    /** Inserts before the position that the path ends in. */
    void insert(List<Step> path, List<JsonNode> values) {
        if (!path.isEmpty() && path.getLast().key() == null) {
            long index = path.getLast().index();
            changeArray(path.subList(0, path.size() - 1), elements -> {
                pad(elements, index);
                elements.addAll((int) index, values);
            });
        }
    }

    /** A JSON null counts as an empty array. */
    private void changeArray(List<Step> path, Consumer<List<JsonNode>> change) {
        update(path, old -> {
            JsonNode node = old == Word.NULL ? new Elements() : old;
            if (node instanceof Elements(List<JsonNode> elements)) {
                change.accept(elements);
            }
            return node;
        });
    }

    private @Nullable JsonNode parent(List<Step> path) {
        JsonNode node = root;
        for (int i = 0; node != null && i < path.size() - 1; i++) {
            node = path.get(i).from(node);
        }
        return node;
    }

    private JsonNode created(JsonNode old, List<Step> path, JsonNode value) {
        if (path.isEmpty()) {
            return value;
        }
        Step step = path.getFirst();
        JsonNode node = old != Word.NULL ? old : step.key() == null ? new Elements() : new Members();
        if (step.key() == null ? node instanceof Elements : node instanceof Members) {
            JsonNode child = step.from(node);
            put(node, step, created(child == null ? Word.NULL : child, path.subList(1, path.size()), value));
        }
        return node;
    }

    private void put(JsonNode parent, Step step, JsonNode value) {
        if (step.key() != null) {
            ((Members) parent).members().put(Utf8.of(step.key()), value);
            return;
        }
        List<JsonNode> elements = ((Elements) parent).elements();
        if (step.index() < elements.size()) {
            elements.set((int) step.index(), value);
        } else {
            pad(elements, step.index());
            elements.add(value);
        }
    }

    private void pad(List<JsonNode> elements, long size) {
        long missing = Math.max(size - elements.size(), 0);
        if (missing > MAX_PADDING - padding) {
            throw SqlException.outOfRange("Position " + size + " is too far past the end of the JSON array")
                    .because("One call pads arrays with at most " + MAX_PADDING + " nulls.");
        }
        padding += missing;
        elements.addAll(Collections.nCopies((int) missing, Word.NULL));
    }
}
