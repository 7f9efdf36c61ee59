package dev.pitwall.tables.catalog;

import dev.pitwall.store.Access;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a new column, which every insert now fills, its default or generated value in the rows that were there before.
 * Those are changed in short transactions, since a generated value must agree with the newest version of its inputs.
 */
final class ColumnBackfill {
    private final Database database;
    private final TableLayout table;
    private final int place;
    private final RowRules rules;
    private final List<Integer> virtualInputs;
    private final Access access;
    private final RowEvaluator evaluator;

    ColumnBackfill(Database database, int tableId, int place) {
        this.database = database;
        this.place = place;
        DatabaseLayout layout = database.version().enforced();
        table = layout.table(tableId);
        rules = RowRules.of(layout, tableId);
        BitSet inputs = Places.of(rules.column(place).isGenerated() ? rules.inputsOf(place) : List.of());
        virtualInputs = rules.virtualAmong(inputs);
        access = Access.reading(table.primary().id(), table.lockColumns(Places.toList(rules.withVirtualInputs(inputs))))
                .toWrite(table.lockColumns(List.of(place)));
        evaluator = rules.evaluator(
                CommitTimestamps.ofMicros(database.store().clock().latest()), database.sequences());
    }

    void run() {
        try (Sweep sweep = new Sweep(database)) {
            sweep.forEachBatch(
                    table.primary(),
                    row -> row[place] == null,
                    keys -> ReadWriteTransaction.run(
                            database, transaction -> keys.forEach(key -> fill(transaction.viewOf(table), key))));
        }
    }

    private void fill(Transaction rows, @Nullable Object[] keyValues) {
        IndexLayout primary = table.primary();
        Key key = primary.keyOf(keyValues);
        Cells cells = rows.read(key, access);
        @Nullable Object[] row = cells == null ? null : primary.decode(key, cells);
        if (row != null && row[place] == null) {
            evaluator.generate(row, virtualInputs);
            evaluator.fill(row, place);
            evaluator.checkColumn(row, place, database.store().clock());
            rows.write(primary.id(), primary.patch(row, changed -> changed == place));
        }
    }
}
