package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TablePart;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Applies DDL to a schema. Each method gives the same object back if nothing changes. Under {@code strict} it refuses
 * whatever Cloud Spanner would.
 */
public final class SchemaEditor {
    private SchemaEditor() {}

    /** For any statement but CREATE DATABASE and DROP DATABASE, and but a CREATE TABLE that has a query. */
    public static Schema apply(Schema schema, Ddl statement, boolean strict) {
        return edit(schema, statement, strict, draft -> dispatch(draft, statement));
    }

    /** For a CREATE TABLE whose query has these columns. They become the table's, unless it declares its own. */
    public static Schema createTable(Schema schema, Ddl.CreateTable statement, List<Field> queried, boolean strict) {
        return edit(schema, statement, strict, draft -> new TableEditor(draft).create(statement, queried));
    }

    /** The type of a column's values, without its length. */
    public static Type typeOf(TablePart.Column column) {
        return ColumnType.resolve(new Draft(Schema.EMPTY, false), column.type()).type();
    }

    private static Schema edit(Schema schema, Ddl statement, boolean strict, Consumer<Draft> change) {
        try {
            Draft draft = new Draft(schema, strict);
            change.accept(draft);
            BackingIndexes.reconcile(draft);
            SchemaLimits.check(draft.schema());
            KeyRules.check(draft);
            DeletionRules.check(draft.schema());
            tablesToCheck(draft).forEach(table -> ColumnRules.check(draft, table));
            new DefinitionEditor(draft).recheckDependents();
            return draft.finish();
        } catch (SqlException failure) {
            throw failure.at(statement.span());
        }
    }

    private static void dispatch(Draft draft, Ddl statement) {
        TableEditor tables = new TableEditor(draft);
        switch (statement) {
            case Ddl.CreateDatabase _, Ddl.DropDatabase _ ->
                throw SqlException.invalid("A database cannot be created or dropped within a schema change");
            case Ddl.Analyze _ -> {}
            case Ddl.AlterDatabase alter -> new DatabaseEditor(draft).setOptions(alter.options());
            case Ddl.CreateSchema create -> new DatabaseEditor(draft).createSchema(create);
            case Ddl.CreateTable create -> {
                if (create.query() != null) {
                    throw SqlException.invalid("CREATE TABLE ... AS cannot be part of a schema change");
                }
                tables.create(create, List.of());
            }
            case Ddl.AlterTable alter ->
                draft.find(TableSchema.class, "Table", alter.name(), alter.ifExists())
                        .ifPresent(table -> tables.alter(table, alter.action()));
            case Ddl.RenameTables rename ->
                rename.renamings().forEach(each -> tables.rename(draft.table(each.from()), each.to()));
            case Ddl.CreateIndex create -> new IndexEditor(draft).create(create);
            case Ddl.AlterIndex alter -> new IndexEditor(draft).alter(alter);
            case Ddl.CreateSequence create -> new SequenceEditor(draft).create(create);
            case Ddl.AlterSequence alter ->
                draft.find(SequenceSchema.class, "Sequence", alter.name(), alter.ifExists())
                        .ifPresent(sequence -> new SequenceEditor(draft).alter(sequence, alter.options()));
            case Ddl.Define define -> new DefinitionEditor(draft).define(define);
            case Ddl.Drop drop -> target(draft, drop).ifPresent(object -> drop(draft, object));
        }
    }

    private static Optional<? extends SchemaObject> target(Draft draft, Ddl.Drop drop) {
        Name name = drop.name();
        return switch (drop.kind()) {
            case TABLE -> draft.find(TableSchema.class, "Table", name, drop.ifExists());
            case VIEW -> draft.find(SchemaObject.View.class, "View", name, drop.ifExists());
            case FUNCTION -> draft.find(SchemaObject.Function.class, "Function", name, drop.ifExists());
            case INDEX -> draft.find(IndexSchema.class, "Index", name, drop.ifExists());
            case SEQUENCE -> draft.find(SequenceSchema.class, "Sequence", name, drop.ifExists());
            case SCHEMA -> draft.find(SchemaObject.Namespace.class, "Schema", name, drop.ifExists());
        };
    }

    private static void drop(Draft draft, SchemaObject object) {
        for (SchemaObject other : draft.schema().objects()) {
            if (other instanceof SchemaObject.Inlined inlined && inlined.uses().contains(object.id())) {
                throw refusal("Cannot drop the " + Refusals.describe(object))
                        .because("The " + Refusals.describe(other) + " uses it.");
            }
        }
        switch (object) {
            case TableSchema table -> new TableEditor(draft).remove(table, "drop");
            case IndexSchema index -> new IndexEditor(draft).drop(index);
            case SchemaObject.Namespace namespace -> new DatabaseEditor(draft).dropSchema(namespace);
            default -> draft.remove(object.id());
        }
    }

    /** The tables that have changed or gained an index, and those that use a function or sequence that has changed. */
    private static List<TableSchema> tablesToCheck(Draft draft) {
        Set<Integer> ids = new HashSet<>(Lists.map(draft.changed(TableSchema.class), TableSchema::id));
        ids.addAll(Lists.map(draft.changed(IndexSchema.class), IndexSchema::table));
        ids.addAll(TableDependents.of(draft));
        return Lists.filter(draft.schema().all(TableSchema.class), table -> ids.contains(table.id()));
    }
}
