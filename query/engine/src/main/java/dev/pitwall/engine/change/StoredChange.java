package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.engine.change.RowSource.Found;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.read.StoredTable;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.write.RowWriter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the rows of one statement to a stored table. */
final class StoredChange {

    private StoredChange() {}

    static Output run(ChangePlan plan, ReadWriteTransaction transaction, Run run) {
        AnalyzedChange change = plan.change();
        TableLayout table = ((StoredTable) change.table()).layout();
        RowWriter writer = run.writerOf(table, transaction);
        List<Found> rows = plan.source().find(writer, run);
        if (change.repeats() != Repeats.IMPOSSIBLE) {
            rows = withoutRepeats(rows, table, change.repeats());
        }
        if (change.effects().size() > 1) {
            rows.sort(Comparator.comparing(row -> row.effect().kind()));
        }
        Outcome outcome = new Outcome(change.assertedRows(), plan.returning(), run);
        if (plan.conflicts() == null) {
            write(rows, writer, outcome, run);
        } else {
            plan.conflicts().insert(rows, writer, outcome, run);
        }
        writer.finish();
        return outcome.finish();
    }

    static void write(List<Found> rows, RowWriter writer, Outcome outcome, Run run) {
        for (Found row : rows) {
            run.pace();
            write(row.effect(), row.values(), writer, outcome);
        }
    }

    /** A row that is updated or deleted must have been found and locked. */
    static void write(RowEffect effect, @Nullable Object[] values, RowWriter writer, Outcome outcome) {
        @Nullable
        Object[] written = switch (effect.kind()) {
            case INSERT -> writer.insert(values, effect.given(), outcome.wanted());
            case UPDATE ->
                requireNonNull(writer.updateFound(values, effect.given(), effect.defaulted(), outcome.wanted()));
            case DELETE -> {
                writer.delete(values);
                yield values;
            }
        };
        outcome.add(effect.kind(), written);
    }

    private static List<Found> withoutRepeats(List<Found> rows, TableLayout table, Repeats repeats) {
        Set<Key> seen = new HashSet<>();
        List<Found> distinct = Lists.filter(
                rows,
                row -> row.effect().kind() == Kind.INSERT
                        || seen.add(table.primary().keyOf(row.values())));
        if (repeats == Repeats.REFUSED && distinct.size() < rows.size()) {
            throw AnalyzedChange.repeated(table.definition().name());
        }
        return distinct;
    }
}
