package dev.pitwall.tables.catalog;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Checks a table's rows against the constraints that are enforced but not yet visible. One snapshot is enough, since every
 * later commit keeps to them.
 */
final class Validation {
    private final Database database;
    private final TableLayout table;
    private final RowRules rules;
    private final List<Integer> columns;
    private final List<Integer> checks;
    private final List<Reference> references;

    Validation(Database database, int tableId) {
        this.database = database;
        SchemaVersion version = database.version();
        table = version.enforced().table(tableId);
        rules = RowRules.of(version.enforced(), tableId);
        TableSchema before = version.visible().schema().table(tableId);
        columns = IntStream.range(0, before.columns().size())
                .filter(place -> rules.column(place).successor().isPresent())
                .boxed()
                .toList();
        checks = IntStream.range(
                        before.checks().size(), table.definition().checks().size())
                .boxed()
                .toList();
        List<Optional<String>> held = Lists.map(Reference.from(version.visible(), tableId), Reference::foreignKey);
        references = Lists.filter(Reference.from(version.enforced(), tableId), it -> !held.contains(it.foreignKey()));
    }

    void run() {
        if (columns.isEmpty() && checks.isEmpty() && references.isEmpty()) {
            return;
        }
        RowEvaluator evaluator = rules.evaluator();
        List<Integer> virtual = rules.virtualAmong(inputs());
        try (Sweep sweep = new Sweep(database)) {
            sweep.forEach(table.primary(), row -> {
                evaluator.generate(row, virtual);
                columns.forEach(place ->
                        evaluator.checkColumn(row, place, database.store().clock()));
                checks.forEach(number -> evaluator.check(row, number));
                references.forEach(reference -> reference.checkParent(row, sweep.reading()));
            });
        }
    }

    private BitSet inputs() {
        BitSet places = Places.of(columns);
        checks.forEach(number -> rules.inputsOfCheck(number).forEach(places::set));
        references.forEach(reference -> reference.child().places().forEach(places::set));
        return places;
    }
}
