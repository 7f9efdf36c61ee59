package dev.pitwall.engine;

import dev.pitwall.core.type.Field;
import java.util.List;

/**
 * What a statement would give and what it needs.
 *
 * @param parameters in order of first use; a {@code ?} has the empty name
 */
public record Description(Result.Kind kind, List<Field> columns, List<Field> parameters) {}
