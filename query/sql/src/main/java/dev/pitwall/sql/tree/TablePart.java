package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a stored table declares. */
public sealed interface TablePart extends Node {
    /** An expression with its text, which is what the catalog keeps. */
    record Written(Expr tree, String text) {}

    /** @param inSpannerOrder whether its attributes stand in the one order that Spanner takes */
    record Column(
            Identifier name,
            TypeName type,
            boolean notNull,
            @Nullable Value value,
            @Nullable Written onUpdate,
            boolean hidden,
            List<Option> options,
            boolean inSpannerOrder,
            Span span)
            implements TablePart {}

    /** What fills a column. */
    sealed interface Value {}

    record Default(Written expression) implements Value {}

    record Generated(Written expression, boolean stored) implements Value {}

    /** @param options those of its sequence */
    record Identity(List<Option> options) implements Value {}

    record Key(List<KeyColumn> columns, Span span) implements TablePart {}

    record KeyColumn(Identifier name, boolean descending) {}

    sealed interface Constraint extends TablePart {
        @Nullable
        Identifier name();
    }

    record Check(@Nullable Identifier name, Written condition, Span span) implements Constraint {}

    record ForeignKey(
            @Nullable Identifier name,
            List<Identifier> columns,
            Name referencedTable,
            List<Identifier> referencedColumns,
            OnDelete onDelete,
            boolean enforced,
            Span span)
            implements Constraint {}

    enum OnDelete {
        UNSPECIFIED,
        NO_ACTION,
        CASCADE
    }

    /** @param needsParent whether it says IN PARENT */
    record Interleave(Name parent, boolean needsParent, OnDelete onDelete, Span span) implements TablePart {}

    record DeletionPolicy(Identifier column, long days, Span span) implements TablePart {}

    record Synonym(Name name, Span span) implements TablePart {}
}
