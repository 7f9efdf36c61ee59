package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What it means for tables when a function or a sequence is changed or dropped. */
final class TableDependents {
    private TableDependents() {}

    /** The ids of the tables that use one. Fails if values that are stored or were checked came from a changed function. */
    static List<Integer> of(Draft draft) {
        List<SchemaObject> outdated = Lists.concat(
                draft.outdated(SchemaObject.Function.class),
                Lists.filter(
                        draft.outdated(SequenceSchema.class),
                        sequence -> !sequence.ofIdentityColumn()
                                && draft.schema().find(sequence.id()).isEmpty()));
        List<Integer> dependents = new ArrayList<>();
        for (SchemaObject object : outdated) {
            for (TableSchema table : draft.original().all(TableSchema.class)) {
                if (RowExpressions.uses(draft.original(), table).contains(object.id())) {
                    dependents.add(table.id());
                    if (draft.schema().find(object.id()).isEmpty()) {
                        throw refusal("Cannot drop the " + Refusals.describe(object))
                                .because("The table " + table.name() + " uses it.");
                    }
                    holderOfResults(draft.original(), table, object.id()).ifPresent(holder -> {
                        throw refusal("Cannot replace the " + Refusals.describe(object))
                                .because("Its results are fixed by " + holder + " of " + table.name() + ".");
                    });
                }
            }
        }
        return dependents;
    }

    private static Optional<String> holderOfResults(Schema schema, TableSchema table, int function) {
        for (Check check : table.checks()) {
            if (RowExpressions.uses(schema, table, check.expression(), ScalarType.BOOL)
                    .contains(function)) {
                return Optional.of("the check constraint " + check.name());
            }
        }
        return table.columns().stream()
                .filter(column -> column.isGenerated()
                        && RowExpressions.uses(schema, table, column.expression(), column.type())
                                .contains(function))
                .flatMap(column -> new ColumnUses(schema, table).ofValues(column).stream())
                .findFirst();
    }
}
