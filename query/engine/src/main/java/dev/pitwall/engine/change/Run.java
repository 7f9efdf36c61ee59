package dev.pitwall.engine.change;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.write.RowWriter;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One attempt at one statement: its values, the memory of the rows that it holds, and what EXPLAIN ANALYZE shows. */
final class Run implements AutoCloseable {
    private static final int ROWS_PER_CHECK = 256;

    private final StatementContext context;
    private final Environment environment;
    private final boolean profiled;
    private final Reservation memory;
    private @Nullable Execution execution;
    private int uncheckedRows;

    Run(StatementContext context, Environment environment, boolean profiled) {
        this.context = context;
        this.environment = environment;
        this.profiled = profiled;
        this.memory = new Reservation(context.memory());
    }

    StatementContext context() {
        return context;
    }

    Environment environment() {
        return environment;
    }

    RowWriter writerOf(TableLayout table, ReadWriteTransaction transaction) {
        return new RowWriter(transaction, table.id(), environment.now(), context.isStrict());
    }

    /** Runs the statement's main query to its end. */
    void drain(PhysicalPlan plan, Consumer<Batch> sink) {
        try (Execution started = context.start(plan, environment, profiled)) {
            execution = started;
            for (Batch batch = started.next(); batch != null; batch = started.next()) {
                sink.accept(batch);
            }
        }
    }

    String profile(Plan node) {
        return execution == null ? "" : execution.profile(node);
    }

    /** Accounts for a row that is kept as objects until the statement ends. */
    void hold(@Nullable Object[] row) {
        memory.grow(Values.heapBytes(Arrays.<@Nullable Object>asList(row)));
    }

    /** Called for each row, so that a long statement can be cancelled. */
    void pace() {
        if (++uncheckedRows == ROWS_PER_CHECK) {
            uncheckedRows = 0;
            Checkpoint.check();
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
