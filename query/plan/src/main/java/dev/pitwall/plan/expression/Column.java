package dev.pitwall.plan.expression;

import dev.pitwall.core.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A value that one plan node produces and those above it read. Each is produced in one place in a query.
 *
 * @param id unique within the query, and all that tells two columns apart
 * @param name only for people to read
 */
public record Column(int id, String name, Type type) implements Expression {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Column that && id == that.id;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return name + "#" + id;
    }
}
