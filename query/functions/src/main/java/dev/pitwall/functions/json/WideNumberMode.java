package dev.pitwall.functions.json;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.Spans;

/** What becomes of a number that the result cannot hold without loss. */
public enum WideNumberMode {
    EXACT,
    ROUND;

    public static WideNumberMode prepare(Utf8 name) {
        return switch (name.toString()) {
            case "exact" -> EXACT;
            case "round" -> ROUND;
            default ->
                throw SqlException.outOfRange("Invalid wide_number_mode: " + Spans.quote(name))
                        .hint("Write 'exact' or 'round', in lower case.");
        };
    }
}
