package dev.pitwall.tables.check;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.rules.RowText;
import dev.pitwall.tables.transaction.ReadOnlyTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks one snapshot of a database: that each index has exactly the entries of its table's rows, that generated columns
 * have their values, and that every constraint holds. It takes no locks, and its memory does not grow with the data.
 */
public final class Consistency {
    private static final int MAX_FAULTS = 100;

    private final ReadOnlyTransaction snapshot;
    private final DatabaseLayout database;
    private final List<String> faults = new ArrayList<>();

    private Consistency(ReadOnlyTransaction snapshot) {
        this.snapshot = snapshot;
        database = snapshot.version().visible();
    }

    /** The first faults, each as a sentence. There are none if all is well. */
    public static List<String> faults(ReadOnlyTransaction snapshot) {
        Consistency check = new Consistency(snapshot);
        try (Retention.Pin _ = snapshot.pin()) {
            for (TableSchema table : check.database.schema().all(TableSchema.class)) {
                check.new OfTable(table).run();
            }
        }
        return List.copyOf(check.faults);
    }

    private void report(String fault) {
        if (faults.size() < MAX_FAULTS) {
            faults.add(fault);
        }
    }

    private final class OfTable {
        private final TableLayout table;
        private final RowRules rules;
        private final RowEvaluator evaluator;
        private final List<Reference> parents;
        private final Snapshot view;

        /** The generated columns that are stored, or that an index or a constraint reads. */
        private final List<Integer> generated;

        /** For each secondary index, how many rows should have an entry. */
        private final long[] included;

        OfTable(TableSchema definition) {
            table = database.table(definition.id());
            rules = RowRules.of(database, table.id());
            evaluator = rules.evaluator();
            parents = Reference.from(database, table.id());
            view = snapshot.viewOf(table);
            included = new long[table.secondaries().size()];
            List<Integer> used = new ArrayList<>(Lists.filter(rules.generated(), place -> !rules.isVirtual(place)));
            table.secondaries().forEach(index -> used.addAll(index.inputs()));
            IntStream.range(0, definition.checks().size()).forEach(number -> used.addAll(rules.inputsOfCheck(number)));
            generated = Lists.filter(
                    rules.allInputsOf(Places.of(used)),
                    place -> rules.column(place).isGenerated());
        }

        void run() {
            table.primary().forEachRow(view, row -> {
                attempt(() -> checkRow(row));
                checkEntries(row);
                parents.forEach(reference -> attempt(() -> reference.checkParent(row, snapshot)));
            });
            for (int i = 0; i < included.length; i++) {
                checkIndex(table.secondaries().get(i), included[i]);
            }
        }

        private void checkRow(@Nullable Object[] row) {
            Write stored = table.primary().put(row);
            evaluator.generate(row, generated);
            if (!stored.equals(table.primary().put(row))) {
                report("A generated column is out of date in " + name(row));
            }
            evaluator.checkRow(row, snapshot.database().store().clock());
        }

        private void checkEntries(@Nullable Object[] row) {
            for (int i = 0; i < included.length; i++) {
                IndexLayout index = table.secondaries().get(i);
                if (index.includes(row)) {
                    Write expected = index.put(row);
                    Cells cells = view.read(expected.key());
                    if (cells == null) {
                        report("The index " + index.name() + " has no entry for " + name(row));
                        continue;
                    }
                    included[i]++;
                    // Decoded and written again, since it may still have the cell of a column that it no longer stores.
                    if (!index.put(requireNonNull(index.decode(expected.key(), cells)))
                            .equals(expected)) {
                        report("The index " + index.name() + " stores other values than " + name(row));
                    }
                }
            }
        }

        private void checkIndex(IndexLayout index, long expected) {
            Key[] previous = {Key.MIN};
            long[] entries = {0};
            index.forEachRow(view, row -> {
                entries[0]++;
                Key unique = index.prefix(index.uniqueValues(row));
                if (unique.equals(previous[0])) {
                    report("The unique index " + index.name() + " has another entry like that of " + name(row));
                }
                previous[0] = unique;
            });
            if (entries[0] > expected) {
                report("The index " + index.name() + " has entries that no row has: " + (entries[0] - expected));
            }
        }

        private void attempt(Runnable check) {
            try {
                check.run();
            } catch (SqlException violation) {
                Checkpoint.check();
                report(violation.getMessage()
                        + violation.reason().map(reason -> ". " + reason).orElse(""));
            }
        }

        private String name(@Nullable Object[] row) {
            return RowText.row(table.definition(), row);
        }
    }
}
