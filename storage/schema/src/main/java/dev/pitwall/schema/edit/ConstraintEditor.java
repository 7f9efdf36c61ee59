package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Check;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import dev.pitwall.sql.tree.Alteration;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.sql.tree.TablePart.OnDelete;
import java.util.List;

/** Check constraints and foreign keys. Each method gives the changed table. */
final class ConstraintEditor {
    private final Draft draft;
    private final Naming naming;

    ConstraintEditor(Draft draft) {
        this.draft = draft;
        this.naming = new Naming(draft);
    }

    /** The draft must have the table as it is given, for its other constraints' names and for it to refer to itself. */
    TableSchema add(TableSchema table, TablePart.Constraint syntax) {
        return switch (syntax) {
            case TablePart.Check check -> {
                Check added =
                        new Check(name(table, check, "CK_", ""), check.name() != null, draft.keep(check.condition()));
                yield table.withConstraints(Lists.concat(table.checks(), List.of(added)), table.foreignKeys());
            }
            case TablePart.ForeignKey key ->
                table.withConstraints(
                        table.checks(), Lists.concat(table.foreignKeys(), List.of(foreignKey(table, key))));
        };
    }

    TableSchema drop(TableSchema table, Alteration.DropConstraint drop) {
        if (drop.ifExists()) {
            draft.allowUnlessStrict("DROP CONSTRAINT IF EXISTS", drop.name().span());
        }
        String name = drop.name().text();
        TableSchema changed = table.withConstraints(
                Lists.filter(table.checks(), check -> !draft.matches(check.name(), name)),
                Lists.filter(table.foreignKeys(), key -> !draft.matches(key.name(), name)));
        if (changed.equals(table) && !drop.ifExists()) {
            throw Refusals.notFound("Constraint", name, drop.name().span(), table.constraintNames())
                    .because("The table " + table.name() + " has no constraint of that name.");
        }
        return changed;
    }

    private ForeignKey foreignKey(TableSchema table, TablePart.ForeignKey syntax) {
        TableSchema referenced = draft.table(syntax.referencedTable());
        if (syntax.columns().size() != syntax.referencedColumns().size()) {
            throw refusal("A foreign key must refer to as many columns as it has")
                    .at(syntax.span());
        }
        if (!syntax.enforced() && syntax.onDelete() == OnDelete.CASCADE) {
            throw refusal("A foreign key that is NOT ENFORCED cannot cascade").at(syntax.span());
        }
        return new ForeignKey(
                name(
                        table,
                        syntax,
                        "FK_",
                        "_" + QualifiedName.of(referenced.name()).simple()),
                syntax.name() != null,
                draft.columnIds(table, syntax.columns()),
                referenced.id(),
                draft.columnIds(referenced, syntax.referencedColumns()),
                syntax.onDelete(),
                syntax.enforced());
    }

    private String name(TableSchema table, TablePart.Constraint syntax, String prefix, String suffix) {
        Identifier given = syntax.name();
        return given == null
                ? naming.generate(table, prefix + QualifiedName.of(table.name()).simple() + suffix)
                : naming.claimConstraint(table, given);
    }
}
