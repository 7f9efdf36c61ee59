package dev.pitwall.schema.model;

import dev.pitwall.core.type.Type;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A column of a stored table.
 *
 * @param id the number of its cell. Ids ascend with the columns' places
 * @param maxLength of a STRING in characters or a BYTES in bytes, or of each element of an array of them
 * @param expression that of its default or of its generated value, and otherwise empty
 * @param sequence the id of the sequence that fills an identity column
 * @param onUpdate the expression that it takes when a statement updates its row and does not set it
 */
public record ColumnSchema(
        int id,
        String name,
        Type type,
        OptionalInt maxLength,
        boolean notNull,
        Filling filling,
        String expression,
        OptionalInt sequence,
        Optional<String> onUpdate,
        boolean allowsCommitTimestamp,
        boolean hidden) {
    /** Where its value comes from when a write gives none. */
    public enum Filling {
        NULL,
        DEFAULT,
        IDENTITY,
        /** Generated whenever its inputs are written. */
        STORED,
        /** Generated whenever it is read. It has no cell in the table, though it may in an index. */
        VIRTUAL
    }

    public static ColumnSchema plain(int id, String name, Type type) {
        return new ColumnSchema(
                id,
                name,
                type,
                OptionalInt.empty(),
                false,
                Filling.NULL,
                "",
                OptionalInt.empty(),
                Optional.empty(),
                false,
                false);
    }

    public boolean isGenerated() {
        return filling == Filling.STORED || filling == Filling.VIRTUAL;
    }
}
