package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;

/** A name as it was written, less any backticks and with its escapes decoded. */
public record Identifier(String text, Span span) implements Node {
    /** Names are the same whatever their case. */
    public boolean is(String name) {
        return text.equalsIgnoreCase(name);
    }
}
