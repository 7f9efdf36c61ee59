package dev.pitwall.schema.model;

import java.util.Optional;

/**
 * A bit-reversed sequence.
 *
 * @param startCounter where its counter starts, or was last restarted
 * @param restarts how often the counter has been set anew
 * @param skipped values that it never gives
 * @param ofIdentityColumn whether it belongs to a column, and so has no statement of its own
 */
public record SequenceSchema(
        int id, String name, long startCounter, int restarts, Optional<Range> skipped, boolean ofIdentityColumn)
        implements SchemaObject {
    /** The only kind that there is, as options spell it. */
    public static final String KIND = "bit_reversed_positive";

    /** Both ends are included. */
    public record Range(long min, long max) {}
}
