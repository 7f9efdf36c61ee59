package dev.pitwall.schema.model;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.sql.TypeNames;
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
 * @param commitTimestampOption what allow_commit_timestamp was set to, if anything
 * @param successor only while ALTER COLUMN is being validated: the definition to come, which values must fit as well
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
        Optional<Boolean> commitTimestampOption,
        boolean hidden,
        Optional<ColumnSchema> successor) {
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
                Optional.empty(),
                false,
                Optional.empty());
    }

    public boolean allowsCommitTimestamp() {
        return commitTimestampOption.orElse(false);
    }

    /** Its type as DDL spells it, with its length. */
    public String typeText() {
        Type element = type instanceof ArrayType array ? array.element() : type;
        if (element != ScalarType.STRING && element != ScalarType.BYTES) {
            return TypeNames.spell(type);
        }
        String text = element + "(" + (maxLength.isPresent() ? String.valueOf(maxLength.getAsInt()) : "MAX") + ")";
        return type instanceof ArrayType ? "ARRAY<" + text + ">" : text;
    }

    public boolean isGenerated() {
        return filling == Filling.STORED || filling == Filling.VIRTUAL;
    }

    public ColumnSchema withFilling(Filling filling, String expression) {
        return new ColumnSchema(
                id,
                name,
                type,
                maxLength,
                notNull,
                filling,
                expression,
                sequence,
                onUpdate,
                commitTimestampOption,
                hidden,
                successor);
    }

    public ColumnSchema withOnUpdate(Optional<String> onUpdate) {
        return new ColumnSchema(
                id,
                name,
                type,
                maxLength,
                notNull,
                filling,
                expression,
                sequence,
                onUpdate,
                commitTimestampOption,
                hidden,
                successor);
    }

    public ColumnSchema withCommitTimestampOption(Optional<Boolean> commitTimestampOption) {
        return new ColumnSchema(
                id,
                name,
                type,
                maxLength,
                notNull,
                filling,
                expression,
                sequence,
                onUpdate,
                commitTimestampOption,
                hidden,
                successor);
    }

    public ColumnSchema withSuccessor(ColumnSchema next) {
        return new ColumnSchema(
                id,
                name,
                type,
                maxLength,
                notNull,
                filling,
                expression,
                sequence,
                onUpdate,
                commitTimestampOption,
                hidden,
                Optional.of(next));
    }
}
