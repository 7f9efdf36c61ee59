package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Alteration;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.sql.tree.TablePart.Written;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Columns. Each method gives the changed table. */
final class ColumnEditor {
    private static final String COMMIT_TIMESTAMP = "allow_commit_timestamp";

    private final Draft draft;
    private final SequenceEditor sequences;

    ColumnEditor(Draft draft) {
        this.draft = draft;
        this.sequences = new SequenceEditor(draft);
    }

    /** A column of a new table. */
    TableSchema declare(TableSchema table, TablePart.Column syntax) {
        checkName(table, syntax.name());
        OptionalInt sequence = syntax.value() instanceof TablePart.Identity(List<Option> options)
                ? OptionalInt.of(sequences.createIdentity(table, options, syntax.span()))
                : OptionalInt.empty();
        ColumnSchema column = define(table.nextColumnId(), syntax.name().text(), syntax, sequence, false);
        return append(table, withOptions(column, syntax.options()));
    }

    /** A column of the query that fills a new table. */
    TableSchema adopt(TableSchema table, Field field, Span span) {
        if (field.name().isEmpty()) {
            throw SqlException.invalid("Column " + (table.columns().size() + 1) + " of the query has no name")
                    .at(span)
                    .hint("Give it one with AS.");
        }
        checkName(table, new Identifier(field.name(), span));
        return append(table, ColumnSchema.plain(table.nextColumnId(), field.name(), field.type()));
    }

    TableSchema add(TableSchema table, Alteration.AddColumn add) {
        TablePart.Column syntax = add.column();
        if (add.ifNotExists() && has(table, syntax.name())) {
            return table;
        }
        TableSchema wider = declare(table, syntax);
        if (syntax.notNull() && syntax.value() == null) {
            throw refusal("Cannot add the NOT NULL column " + syntax.name().text() + " without a default")
                    .at(syntax.span())
                    .hint("Give it a DEFAULT. Or add it without NOT NULL, fill it, and then alter it.");
        }
        return wider;
    }

    TableSchema drop(TableSchema table, Alteration.DropColumn drop) {
        if (drop.ifExists()) {
            draft.allowUnlessStrict("DROP COLUMN IF EXISTS", drop.name().span());
            if (!has(table, drop.name())) {
                return table;
            }
        }
        ColumnSchema column = draft.column(table, drop.name());
        new ColumnUses(draft.schema(), table).any(column).ifPresent(use -> {
            throw refusal("Cannot drop the column " + Refusals.describe(table, column))
                    .at(drop.name().span())
                    .because("It is used by " + use + ".");
        });
        column.sequence().ifPresent(draft::remove);
        return table.withColumns(Lists.filter(table.columns(), each -> !each.equals(column)), table.nextColumnId());
    }

    TableSchema alter(TableSchema table, Alteration.AlterColumn alter) {
        ColumnSchema old = draft.column(table, alter.name());
        ColumnSchema changed = switch (alter.change()) {
            case Alteration.Redefine(TablePart.Column syntax) -> redefine(old, syntax);
            case Alteration.SetOptions(List<Option> options) -> withOptions(old, options);
            case Alteration.SetDefault set ->
                set.expression() == null
                        ? old.withFilling(Filling.NULL, "")
                        : old.withFilling(Filling.DEFAULT, draft.keep(set.expression()));
            case Alteration.SetOnUpdate set ->
                old.withOnUpdate(Optional.ofNullable(set.expression()).map(draft::keep));
            case Alteration.AlterIdentity(List<Option> options) -> {
                if (old.sequence().isEmpty()) {
                    throw refusal(Refusals.describe(table, old) + " is not an identity column")
                            .at(alter.name().span());
                }
                sequences.alter(sequenceOf(old), options);
                yield old;
            }
        };
        obstacle(table, old, changed).ifPresent(reason -> {
            throw refusal("Cannot alter the column " + Refusals.describe(table, old))
                    .at(alter.name().span())
                    .because(reason + ".");
        });
        return table.withColumns(
                Lists.map(table.columns(), each -> each.equals(old) ? changed : each), table.nextColumnId());
    }

    /** Whatever the statement leaves out is removed, but for options and HIDDEN. */
    private ColumnSchema redefine(ColumnSchema old, TablePart.Column syntax) {
        if (syntax.value() instanceof TablePart.Identity(List<Option> options)
                && old.sequence().isPresent()) {
            sequences.restate(sequenceOf(old), options);
        }
        ColumnSchema column = define(old.id(), old.name(), syntax, old.sequence(), old.hidden());
        return withOptions(column.withCommitTimestampOption(old.commitTimestampOption()), syntax.options());
    }

    /** Why a column cannot go from the one form to the other, if it cannot. */
    private Optional<String> obstacle(TableSchema table, ColumnSchema old, ColumnSchema changed) {
        if (old.filling() != changed.filling() && !(isOrdinary(old) && isOrdinary(changed))) {
            return Optional.of("A column cannot become or cease to be stored, generated or an identity");
        }
        if (!ColumnType.canBecome(old.type(), changed.type())) {
            return Optional.of("Its type cannot change from " + old.type() + " to " + changed.type());
        }
        ColumnUses uses = new ColumnUses(draft.schema(), table);
        Optional<String> pin = Optional.empty();
        if (!old.type().equals(changed.type())
                || (old.isGenerated() && !old.expression().equals(changed.expression()))) {
            pin = uses.ofValues(old).map(use -> "Its type and expression are fixed by " + use);
        }
        if (pin.isEmpty() && old.notNull() != changed.notNull()) {
            pin = uses.asKey(old).map(use -> "Whether it can be NULL is fixed by " + use);
        }
        return pin;
    }

    private static boolean isOrdinary(ColumnSchema column) {
        return column.filling() == Filling.NULL || column.filling() == Filling.DEFAULT;
    }

    private ColumnSchema define(int id, String name, TablePart.Column syntax, OptionalInt sequence, boolean hidden) {
        draft.declare(name, syntax.span());
        if (!syntax.inSpannerOrder()) {
            draft.allowUnlessStrict("Any order but NOT NULL, DEFAULT or AS, HIDDEN, PRIMARY KEY", syntax.span());
        }
        ColumnType type = ColumnType.resolve(draft, syntax.type());
        ColumnSchema column = new ColumnSchema(
                id,
                name,
                type.type(),
                type.maxLength(),
                syntax.notNull(),
                Filling.NULL,
                "",
                sequence,
                Optional.ofNullable(syntax.onUpdate()).map(draft::keep),
                Optional.empty(),
                hidden || syntax.hidden(),
                Optional.empty());
        return switch (syntax.value()) {
            case null -> column;
            case TablePart.Default(Written value) -> column.withFilling(Filling.DEFAULT, draft.keep(value));
            case TablePart.Generated(Written value, boolean stored) ->
                column.withFilling(stored ? Filling.STORED : Filling.VIRTUAL, draft.keep(value));
            case TablePart.Identity _ -> column.withFilling(Filling.IDENTITY, "");
        };
    }

    private static ColumnSchema withOptions(ColumnSchema column, List<Option> syntax) {
        OptionValues options = new OptionValues(syntax, List.of(COMMIT_TIMESTAMP));
        return options.has(COMMIT_TIMESTAMP)
                ? column.withCommitTimestampOption(options.bool(COMMIT_TIMESTAMP))
                : column;
    }

    private SequenceSchema sequenceOf(ColumnSchema identity) {
        return draft.schema().sequence(identity.sequence().orElseThrow());
    }

    private void checkName(TableSchema table, Identifier name) {
        Refusals.checkLimit(table.columns().size() + 1, SchemaLimits.COLUMNS, "The table " + table.name(), "columns");
        new Naming(draft).simple(name);
        if (has(table, name)) {
            throw refusal("Duplicate column name " + table.name() + "." + name.text())
                    .at(name.span());
        }
    }

    static boolean has(TableSchema table, Identifier name) {
        return table.columns().stream().anyMatch(column -> name.is(column.name()));
    }

    private static TableSchema append(TableSchema table, ColumnSchema column) {
        return table.withColumns(Lists.concat(table.columns(), List.of(column)), column.id() + 1);
    }
}
