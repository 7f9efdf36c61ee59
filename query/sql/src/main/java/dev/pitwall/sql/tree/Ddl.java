package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import dev.pitwall.sql.tree.Definition.Conflict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that changes what the catalog stores. */
public sealed interface Ddl extends Statement {
    record CreateDatabase(Identifier name, boolean ifNotExists, Span span) implements Ddl {}

    record AlterDatabase(Identifier name, List<Option> options, Span span) implements Ddl {}

    record DropDatabase(Identifier name, boolean ifExists, Span span) implements Ddl {}

    /** Gathers the statistics of every table. */
    record Analyze(Span span) implements Ddl {}

    record CreateSchema(Identifier name, Conflict conflict, Span span) implements Ddl {}

    /**
     * @param parts all that it declares, within the parentheses and after them
     * @param query gives its first rows, and its columns too if it declares none
     */
    record CreateTable(
            Name name,
            Conflict conflict,
            List<TablePart> parts,
            @Nullable Query query,
            Span span) implements Ddl {
        public <T extends TablePart> List<T> all(Class<T> kind) {
            return parts.stream().filter(kind::isInstance).map(kind::cast).toList();
        }
    }

    record AlterTable(Name name, boolean ifExists, Alteration action, Span span) implements Ddl {}

    /** The renamings are made in order, and take effect together. */
    record RenameTables(List<Renaming> renamings, Span span) implements Ddl {}

    record Renaming(Name from, Name to) {}

    /** @param notNull the columns in {@code WHERE a IS NOT NULL AND ...} */
    record CreateIndex(
            Name name,
            Conflict conflict,
            boolean unique,
            boolean nullFiltered,
            Name table,
            TablePart.Key key,
            List<Identifier> storing,
            List<Identifier> notNull,
            @Nullable Name parent,
            Span span)
            implements Ddl {}

    /** ADD or DROP STORED COLUMN. */
    record AlterIndex(Name name, boolean adds, Identifier column, Span span) implements Ddl {}

    /** @param options with each clause as the options that it stands for: SKIP RANGE as skip_range_min and _max */
    record CreateSequence(Name name, Conflict conflict, List<Option> options, Span span) implements Ddl {}

    record AlterSequence(Name name, boolean ifExists, List<Option> options, Span span) implements Ddl {}

    /**
     * Creates a view or a function.
     *
     * @param signature the text of a view's column names, or of a function's arguments and result
     * @param body the text after AS
     */
    record Define(Definition.Inlined definition, @Nullable Security security, String signature, String body)
            implements Ddl {
        @Override
        public Span span() {
            return definition.span();
        }
    }

    enum Security {
        INVOKER,
        DEFINER
    }

    record Drop(Kind kind, Name name, boolean ifExists, Span span) implements Ddl {
        public enum Kind {
            TABLE,
            VIEW,
            FUNCTION,
            INDEX,
            SEQUENCE,
            SCHEMA
        }

        /** What a DROP means when the session has no temporary object of that name. */
        public static Drop of(Statement.Drop drop) {
            Kind kind = switch (drop.kind()) {
                case TABLE -> Kind.TABLE;
                case VIEW -> Kind.VIEW;
                case FUNCTION, AGGREGATE_FUNCTION, TABLE_FUNCTION -> Kind.FUNCTION;
            };
            return new Drop(kind, drop.name(), drop.ifExists(), drop.span());
        }
    }
}
