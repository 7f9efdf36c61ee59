package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Bond;
import dev.pitwall.schema.model.TableSchema.DeletionPolicy;
import dev.pitwall.schema.model.TableSchema.Interleaving;
import dev.pitwall.sql.tree.Alteration;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition.Conflict;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.sql.tree.TablePart.OnDelete;
import dev.pitwall.sql.tree.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER, RENAME and DROP of tables. */
final class TableEditor {
    /** The key of a table that declares none, as Spanner makes it. */
    private static final String ROW_ID = "rowid";

    private final Draft draft;
    private final Naming naming;
    private final ColumnEditor columns;
    private final ConstraintEditor constraints;

    TableEditor(Draft draft) {
        this.draft = draft;
        this.naming = new Naming(draft);
        this.columns = new ColumnEditor(draft);
        this.constraints = new ConstraintEditor(draft);
    }

    /** @param queried the columns of the statement's query, if it has one */
    void create(Ddl.CreateTable create, List<Field> queried) {
        if (create.query() != null) {
            draft.allowUnlessStrict("CREATE TABLE ... AS", create.span());
        }
        if (naming.keeps(TableSchema.class, create.name(), create.conflict())) {
            return;
        }
        if (create.conflict() == Conflict.REPLACE) {
            draft.allowUnlessStrict("CREATE OR REPLACE TABLE", create.span());
            draft.find(TableSchema.class, create.name()).ifPresent(old -> remove(old, "replace"));
        }
        TableSchema table = TableSchema.plain(draft.newId(), naming.claim(create.name()), List.of(), List.of());
        table = withKey(withColumns(table, create, queried), create);
        only(create, TablePart.Interleave.class, "INTERLEAVE");
        only(create, TablePart.DeletionPolicy.class, "ROW DELETION POLICY");
        for (TablePart part : create.parts()) {
            draft.put(table);
            table = switch (part) {
                case TablePart.Column _, TablePart.Key _ -> table;
                case TablePart.Constraint constraint -> constraints.add(table, constraint);
                case TablePart.Interleave syntax ->
                    table.withKey(table.key(), Optional.of(interleaving(table, syntax)));
                case TablePart.DeletionPolicy policy -> withPolicy(table, policy, false);
                case TablePart.Synonym synonym -> withSynonym(table, synonym.name());
            };
        }
        draft.put(table);
    }

    void alter(TableSchema table, Alteration action) {
        draft.put(
                switch (action) {
                    case Alteration.AddColumn add -> columns.add(table, add);
                    case Alteration.DropColumn drop -> columns.drop(table, drop);
                    case Alteration.AlterColumn alter -> columns.alter(table, alter);
                    case Alteration.AddConstraint add -> constraints.add(table, add.constraint());
                    case Alteration.DropConstraint drop -> constraints.drop(table, drop);
                    case Alteration.SetOnDelete set -> withOnDelete(table, set.action());
                    case Alteration.SetInterleave set -> withBond(table, set.interleave());
                    case Alteration.SetDeletionPolicy set -> withPolicy(table, set.policy(), set.replaces());
                    case Alteration.Rename rename -> {
                        TableSchema renamed = rename(table, rename.to());
                        yield rename.synonym() == null ? renamed : withSynonym(renamed, rename.synonym());
                    }
                    case Alteration.AddSynonym add -> withSynonym(table, add.name());
                    case Alteration.DropSynonym drop -> withoutSynonym(table, drop.name());
                });
    }

    TableSchema rename(TableSchema table, Name to) {
        draft.put(table.withNames("", table.synonym())); // Its own name is free for it, in another case.
        TableSchema renamed = table.withNames(naming.claimBeside(table, to), table.synonym());
        draft.put(renamed);
        return renamed;
    }

    /** @param verb what an error says could not be done */
    void remove(TableSchema table, String verb) {
        for (SchemaObject object : draft.schema().objects()) {
            dependence(object, table).ifPresent(reason -> {
                throw refusal("Cannot " + verb + " the table " + table.name())
                        .because("The " + Refusals.describe(object) + " " + reason + ".");
            });
        }
        table.columns().forEach(column -> column.sequence().ifPresent(draft::remove));
        draft.remove(table.id());
    }

    private static Optional<String> dependence(SchemaObject object, TableSchema table) {
        return switch (object) {
            case IndexSchema index when index.managed() -> Optional.empty();
            case IndexSchema index when index.table() == table.id() -> Optional.of("is on it");
            case IndexSchema index
            when index.parent().equals(OptionalInt.of(table.id())) -> Optional.of("is interleaved in it");
            case TableSchema other
            when other.id() != table.id() ->
                other.interleaving()
                        .filter(interleaving -> interleaving.parent() == table.id())
                        .map(_ -> "is interleaved in it")
                        .or(() -> other.foreignKeys().stream()
                                .filter(key -> key.referencedTable() == table.id())
                                .findFirst()
                                .map(key -> "refers to it, by the foreign key " + key.name()));
            default -> Optional.empty();
        };
    }

    private TableSchema withColumns(TableSchema empty, Ddl.CreateTable create, List<Field> queried) {
        TableSchema table = empty;
        for (TablePart.Column column : create.all(TablePart.Column.class)) {
            table = columns.declare(table, column);
        }
        if (table.columns().isEmpty() && create.query() != null) {
            for (Field field : queried) {
                table = columns.adopt(table, field, create.query().span());
            }
        }
        return table;
    }

    private TableSchema withKey(TableSchema table, Ddl.CreateTable create) {
        Optional<TablePart.Key> key = only(create, TablePart.Key.class, "PRIMARY KEY");
        if (key.isPresent()) {
            return table.withKey(draft.key(table, key.get()), Optional.empty());
        }
        Span span = create.name().span();
        Identifier name = new Identifier(ROW_ID, span);
        if (ColumnEditor.has(table, name)) {
            throw refusal("The table " + table.name() + " needs a PRIMARY KEY")
                    .at(span)
                    .because("A table without one is given a key called " + ROW_ID + ", and that name is taken.");
        }
        TypeName type = new TypeName.Simple(new Name(List.of(new Identifier("INT64", span))), List.of(), span);
        Option kind = new Option(
                new Identifier("sequence_kind", span), new Expr.StringLiteral(SequenceSchema.KIND, span), span);
        TableSchema keyed = columns.declare(
                table,
                new TablePart.Column(
                        name, type, true, new TablePart.Identity(List.of(kind)), null, true, List.of(), true, span));
        return keyed.withKey(List.of(new KeyPart(keyed.columns().getLast().id(), false)), Optional.empty());
    }

    private static <T extends TablePart> Optional<T> only(Ddl.CreateTable create, Class<T> kind, String clause) {
        List<T> all = create.all(kind);
        if (all.size() > 1) {
            throw SqlException.invalid("A table can have only one " + clause)
                    .at(all.get(1).span());
        }
        return all.stream().findFirst();
    }

    private Interleaving interleaving(TableSchema table, TablePart.Interleave syntax) {
        TableSchema parent = draft.table(syntax.parent());
        if (parent.id() == table.id()) {
            throw refusal("A table cannot be interleaved in itself").at(syntax.span());
        }
        return new Interleaving(parent.id(), syntax.needsParent() ? bond(syntax.onDelete()) : Bond.NONE);
    }

    private static Bond bond(OnDelete action) {
        return action == OnDelete.CASCADE ? Bond.CASCADE : Bond.NO_ACTION;
    }

    private static TableSchema withOnDelete(TableSchema table, OnDelete action) {
        Interleaving old = table.interleaving()
                .filter(interleaving -> interleaving.bond() != Bond.NONE)
                .orElseThrow(() -> refusal("The table " + table.name() + " is not interleaved IN PARENT"));
        return table.withKey(table.key(), Optional.of(new Interleaving(old.parent(), bond(action))));
    }

    private TableSchema withBond(TableSchema table, TablePart.Interleave syntax) {
        Interleaving changed = interleaving(table, syntax);
        Interleaving old = table.interleaving()
                .filter(interleaving -> interleaving.parent() == changed.parent())
                .orElseThrow(() -> refusal("The table " + table.name() + " is not interleaved in "
                                + syntax.parent().text())
                        .at(syntax.span())
                        .because("Only CREATE TABLE can say where a table's rows lie."));
        if (old.bond() == Bond.NONE && changed.bond() == Bond.CASCADE) {
            throw refusal("A table cannot go from INTERLEAVE IN to ON DELETE CASCADE in one step")
                    .at(syntax.span())
                    .hint("Set IN PARENT with NO ACTION first, which checks that each row has a parent.");
        }
        return table.withKey(table.key(), Optional.of(changed));
    }

    private TableSchema withPolicy(TableSchema table, TablePart.@Nullable DeletionPolicy syntax, boolean replaces) {
        if (table.deletionPolicy().isPresent() != replaces) {
            throw refusal(
                    "The table " + table.name() + (replaces ? " has no" : " already has a") + " row deletion policy");
        }
        if (syntax != null && syntax.days() < 0) {
            throw SqlException.invalid("The days of a row deletion policy cannot be negative")
                    .at(syntax.span());
        }
        return table.withDeletionPolicy(Optional.ofNullable(syntax)
                .map(policy ->
                        new DeletionPolicy(draft.column(table, policy.column()).id(), policy.days())));
    }

    private TableSchema withSynonym(TableSchema table, Name synonym) {
        if (table.synonym().isPresent()) {
            throw refusal("The table " + table.name() + " already has the synonym "
                            + table.synonym().get())
                    .at(synonym.span());
        }
        return table.withNames(table.name(), Optional.of(naming.claimBeside(table, synonym)));
    }

    private TableSchema withoutSynonym(TableSchema table, Name synonym) {
        if (table.synonym().filter(name -> draft.matches(name, synonym.text())).isEmpty()) {
            throw Refusals.notFound(
                    "Synonym",
                    synonym.text(),
                    synonym.span(),
                    table.synonym().stream().toList());
        }
        return table.withNames(table.name(), Optional.empty());
    }
}
