package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.sql.tree.Identifier;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** One level of a {@link Scope}. */
public interface Names {
    /** What the name means here, if anything. Fails if it could mean several things. */
    Optional<Target> find(Identifier name);

    /** Whether a name that was found is that of a column which cannot be used without its table's. */
    default boolean needsQualifier(Identifier name) {
        return false;
    }

    /** The names to suggest for one that was not found. */
    Collection<String> all();

    /** The form in which names are compared. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
