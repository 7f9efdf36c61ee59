package dev.pitwall.sql.tree;

import dev.pitwall.sql.tree.TablePart.Written;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What ALTER TABLE does. */
public sealed interface Alteration {
    record AddColumn(TablePart.Column column, boolean ifNotExists) implements Alteration {}

    record DropColumn(Identifier name, boolean ifExists) implements Alteration {}

    record AlterColumn(Identifier name, ColumnChange change) implements Alteration {}

    record AddConstraint(TablePart.Constraint constraint) implements Alteration {}

    record DropConstraint(Identifier name, boolean ifExists) implements Alteration {}

    record SetOnDelete(TablePart.OnDelete action) implements Alteration {}

    record SetInterleave(TablePart.Interleave interleave) implements Alteration {}

    /** ADD has a policy and {@code replaces} none, REPLACE has both, and DROP only replaces. */
    record SetDeletionPolicy(TablePart.@Nullable DeletionPolicy policy, boolean replaces) implements Alteration {}

    record Rename(Name to, @Nullable Name synonym) implements Alteration {}

    record AddSynonym(Name name) implements Alteration {}

    record DropSynonym(Name name) implements Alteration {}

    sealed interface ColumnChange {}

    record Redefine(TablePart.Column column) implements ColumnChange {}

    record SetOptions(List<Option> options) implements ColumnChange {}

    /** @param expression null for DROP DEFAULT */
    record SetDefault(@Nullable Written expression) implements ColumnChange {}

    /** @param expression null for DROP ON UPDATE */
    record SetOnUpdate(@Nullable Written expression) implements ColumnChange {}

    /** @param options those of its sequence */
    record AlterIdentity(List<Option> options) implements ColumnChange {}
}
