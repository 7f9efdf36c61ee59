package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes the rows of one statement to a temporary table. The query reads the old version, so they need not wait. */
final class TemporaryChange {
    private final AnalyzedChange change;
    private final RowSource.Queried source;
    private final TableWriter writer;
    private final Outcome outcome;
    private final List<Integer> updated;

    private TemporaryChange(ChangePlan plan, TemporaryTable table, Run run) {
        this.change = plan.change();
        this.source = (RowSource.Queried) plan.source();
        this.updated = AnalyzedChange.updatedBy(change.effects());
        this.writer = new TableWriter(table, updated, run.context().memory());
        this.outcome = new Outcome(change.assertedRows(), plan.returning(), run);
    }

    static Output run(ChangePlan plan, Run run) {
        StatementContext context = run.context();
        TemporaryTable table = (TemporaryTable) requireNonNull(
                context.definitions().tables().get(plan.change().table().name()));
        TemporaryChange work = new TemporaryChange(plan, table, run);
        try (TableWriter writer = work.writer) {
            run.drain(work.source.plan(), work::add);
            Output output = work.outcome.finish();
            context.define(context.definitions().withTable(table.name(), writer.finish()));
            return output;
        }
    }

    private void add(Batch rows) {
        if (change.effects().size() == 1) {
            add(change.effects().getFirst().kind(), rows);
            return;
        }
        long[] effects = ((LongVector) rows.columns().getLast().flatten()).values();
        for (Kind kind : Kind.values()) {
            int[] chosen = IntStream.range(0, rows.rowCount())
                    .filter(row -> change.effects().get((int) effects[row]).kind() == kind)
                    .toArray();
            if (chosen.length > 0) {
                add(kind, rows.select(chosen, chosen.length));
            }
        }
    }

    private void add(Kind kind, Batch rows) {
        Batch changed = rows;
        if (kind == Kind.INSERT) {
            int width = change.table().key().getFirst();
            writer.append(columnsAt(IntStream.range(0, width).boxed().toList(), rows));
        } else {
            long[] positions = ((LongVector)
                            columnsAt(change.table().key(), rows).column(0).flatten())
                    .values();
            int[] fresh = kind == Kind.DELETE
                    ? writer.delete(positions, rows.rowCount())
                    : writer.update(positions, columnsAt(updated, rows));
            if (fresh.length < rows.rowCount()) {
                if (change.repeats() != Repeats.IGNORED) {
                    throw AnalyzedChange.repeated(change.table().name());
                }
                changed = rows.select(fresh, fresh.length);
            }
        }
        if (outcome.wantsRows()) {
            for (int row = 0; row < changed.rowCount(); row++) {
                outcome.add(kind, source.placement().row(changed, row));
            }
        } else {
            outcome.count(changed.rowCount());
        }
    }

    /** A column that the query does not give is NULL. */
    private Batch columnsAt(List<Integer> places, Batch rows) {
        Map<Integer, Vector> given = Lists.zip(change.places(), rows.columns());
        return new Batch(
                Lists.map(
                        places,
                        place -> given.getOrDefault(
                                place,
                                Vector.constant(
                                        change.table().columns().get(place).type(), null, rows.rowCount()))),
                rows.rowCount());
    }
}
