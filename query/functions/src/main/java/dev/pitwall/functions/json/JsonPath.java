package dev.pitwall.functions.json;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.json.JsonNode.Elements;
import dev.pitwall.functions.json.JsonNode.Members;
import dev.pitwall.functions.text.Spans;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSONPath, such as {@code $.laps[0]."top speed"}, taken apart. */
record JsonPath(List<Step> steps) {
    static final Pattern BARE_KEY = Pattern.compile("[\\p{L}\\p{N}_:\\s-]+");

    private static final Pattern DOTTED = Pattern.compile("\\.(" + BARE_KEY + ")");
    private static final Pattern BRACKETED = Pattern.compile("\\[\\s*([\\p{L}\\p{N}_]+)\\s*]");
    private static final Pattern DOUBLE_QUOTED = Pattern.compile("\\.\"((?:\\\\\"|[^\"])*+)\"");
    private static final Pattern SINGLE_QUOTED = Pattern.compile("\\[\\s*'((?:\\\\'|[^'])*+)'\\s*]");

    /**
     * One level down.
     *
     * @param key the member that it takes of an object, if any
     * @param index the element that it takes of an array, or a negative number for none
     */
    record Step(@Nullable String key, long index) {
        static Step member(String key) {
            return new Step(key, -1);
        }

        static Step element(long index) {
            return new Step(null, index);
        }

        /** What it leads to in a tree. */
        @Nullable
        JsonNode from(JsonNode node) {
            if (key != null && node instanceof Members(SortedMap<Utf8, JsonNode> members)) {
                return members.get(Utf8.of(key));
            }
            return node instanceof Elements(List<JsonNode> elements) && index >= 0 && index < elements.size()
                    ? elements.get((int) index)
                    : null;
        }
    }

    /** How many arrays in a row are looked through on the way to an object's members. */
    enum Mode {
        STRICT(0),
        LAX(1),
        LAX_RECURSIVE(Integer.MAX_VALUE);

        private final int arrays;

        Mode(int arrays) {
            this.arrays = arrays;
        }

        /** Visits the node, or in its place what lies within the arrays that this mode looks through. */
        void unwrap(JsonNode node, Consumer<JsonNode> visitor) {
            unwrap(node, arrays, visitor);
        }

        private static void unwrap(JsonNode node, int levels, Consumer<JsonNode> visitor) {
            if (levels > 0 && node instanceof Elements(List<JsonNode> elements)) {
                for (JsonNode element : elements) {
                    unwrap(element, levels - 1, visitor);
                }
            } else {
                visitor.accept(node);
            }
        }
    }

    /** Which functions a path is for. */
    enum Syntax {
        /** The JSON_EXTRACT family, which quotes a key as {@code ['a.b']}. */
        LEGACY,
        /** The other extractors. In both, {@code .0} and {@code [0]} take the key or the element, whichever there is. */
        STANDARD,
        /** The mutators, for which a dot means an object and brackets an array. */
        TYPED
    }

    static JsonPath parse(Utf8 source, Syntax syntax) {
        String text = source.toString();
        if (!text.startsWith("$")) {
            throw invalid(source).because("It must start with $. Modes such as lax are not supported.");
        }
        Matcher matcher = DOTTED.matcher(text);
        boolean typed = syntax == Syntax.TYPED;
        boolean legacy = syntax == Syntax.LEGACY;
        List<Step> steps = new ArrayList<>();
        for (int at = 1; at < text.length(); at = matcher.end()) {
            matcher.region(at, text.length());
            if (matcher.usePattern(DOTTED).lookingAt()) {
                steps.add(new Step(matcher.group(1), typed ? -1 : index(matcher.group(1))));
            } else if (matcher.usePattern(legacy ? SINGLE_QUOTED : DOUBLE_QUOTED)
                    .lookingAt()) {
                steps.add(Step.member(
                        legacy
                                ? matcher.group(1).replace("\\'", "'")
                                : matcher.group(1).replace("\\\"", "\"")));
            } else if (matcher.usePattern(BRACKETED).lookingAt() && (!typed || index(matcher.group(1)) >= 0)) {
                steps.add(new Step(typed ? null : matcher.group(1), index(matcher.group(1))));
            } else if (!typed && text.substring(at).equals(".")) {
                break;
            } else {
                throw invalid(source)
                        .because("No key or position can be read at " + Spans.quote(Utf8.of(text.substring(at))) + ".")
                        .hint("Its steps are .key, [0] and " + (legacy ? "['any key']" : ".\"any key\"")
                                + ". There are no wildcards, ranges or filters.");
            }
        }
        return new JsonPath(List.copyOf(steps));
    }

    private static long index(String token) {
        if (!token.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
            return -1;
        }
        return token.length() > Decimals.LONG_DIGITS ? Long.MAX_VALUE : Long.parseLong(token);
    }

    private static SqlException invalid(Utf8 source) {
        return SqlException.outOfRange("Invalid JSONPath: " + Spans.quote(source));
    }
}
