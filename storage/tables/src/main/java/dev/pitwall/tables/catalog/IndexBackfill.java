package dev.pitwall.tables.catalog;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.rules.RowText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives an index that every write now keeps up the entries of the rows that were there before. */
final class IndexBackfill {
    private final Database database;
    private final TableLayout table;
    private final IndexLayout index;
    private final RowRules rules;
    private @Nullable Key lastUniqueKey;

    IndexBackfill(Database database, IndexSchema definition) {
        this.database = database;
        DatabaseLayout layout = database.version().enforced();
        table = layout.table(definition.table());
        index = layout.index(definition);
        rules = RowRules.of(layout, table.id());
    }

    void fill() {
        try (Sweep sweep = new Sweep(database)) {
            fill(sweep);
        }
    }

    /** No writer may be left that began before the fill was done, since it could not see the entries yet to come. */
    void checkUnique() {
        try (Sweep sweep = new Sweep(database)) {
            sweep.forEach(index, this::checkUnique);
        }
    }

    private void fill(Sweep sweep) {
        RowEvaluator evaluator = rules.evaluator();
        List<Integer> virtual = rules.virtualAmong(Places.of(index.inputs()));
        try (Filler filler = new Filler(database.store(), sweep.reading().timestamp())) {
            sweep.forEach(table.primary(), row -> {
                evaluator.generate(row, virtual);
                if (index.includes(row)) {
                    filler.add(index.put(row));
                }
            });
            filler.flush();
        }
    }

    private void checkUnique(@Nullable Object[] entry) {
        Key key = index.prefix(index.uniqueValues(entry));
        if (key.equals(lastUniqueKey)) {
            List<Integer> places = index.uniquePlaces();
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The index " + index.name() + " cannot be unique")
                    .because("Several rows of " + table.definition().name() + " have "
                            + RowText.names(table.definition(), places) + " = "
                            + RowText.values(table.definition(), entry, places) + ".");
        }
        lastUniqueKey = key;
    }
}
