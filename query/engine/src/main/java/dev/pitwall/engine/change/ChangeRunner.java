package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.sql.tree.Dml;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Runs INSERT, UPDATE and DELETE. */
public final class ChangeRunner {
    private ChangeRunner() {}

    /** The whole change is made before any row of THEN RETURN is given, so it does not depend on their being read. */
    public static Output run(Dml statement, StatementContext context) {
        AnalyzedChange change = context.analyzer().analyze(statement);
        TemporaryTable table = (TemporaryTable)
                requireNonNull(context.definitions().tables().get(change.table().name()));
        int width = change.returned().size();
        Deque<Batch> returned = new ArrayDeque<>();
        try (TableWriter writer = new TableWriter(table, change.kind(), change.written(), context.memory())) {
            long count = context.drain(change.query(), batch -> {
                writer.add(batch);
                if (width > 0) {
                    List<Vector> columns = batch.columns();
                    returned.add(new Batch(columns.subList(columns.size() - width, columns.size()), batch.rowCount())
                            .copy());
                    context.memory().reserve(returned.getLast().retainedBytes());
                }
            });
            if (!context.isDescribing() && change.assertedRows().orElse(count) != count) {
                throw SqlException.outOfRange("ASSERT_ROWS_MODIFIED expected "
                        + change.assertedRows().orElseThrow() + ", but the statement would modify " + count);
            }
            context.define(context.definitions().withTable(table.name(), writer.finish()));
            return Output.changed(count, change.returned(), returned::poll);
        }
    }
}
