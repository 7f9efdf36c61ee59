package dev.pitwall.schema;

import dev.pitwall.sql.Keywords;

/**
 * An object's name in its two parts.
 *
 * @param namespace its named schema, or the empty name for the default one
 */
public record QualifiedName(String namespace, String simple) {
    public static QualifiedName of(String name) {
        int dot = name.indexOf('.');
        return new QualifiedName(name.substring(0, Math.max(dot, 0)), name.substring(dot + 1));
    }

    /** The whole name of something else in the same schema. */
    public String sibling(String other) {
        return namespace.isEmpty() ? other : namespace + "." + other;
    }

    /** As SQL must spell it. */
    public String quoted() {
        return (namespace.isEmpty() ? "" : Keywords.quoteIfNeeded(namespace) + ".") + Keywords.quoteIfNeeded(simple);
    }
}
