package dev.pitwall.kernel;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.operator.ScanSource;
import dev.pitwall.kernel.pipeline.Cursor;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.runtime.ExecutionContext;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One run of a physical plan. One thread reads and closes it; any may ask for its progress. */
public final class Execution implements AutoCloseable {
    private final ExecutionContext context;
    private final FlowBuilder builder;
    private final Cursor cursor;
    private boolean closed;

    public Execution(PhysicalPlan plan, ExecutionContext context) {
        this.context = context.withOwnCancellation()
                .withMemory(context.memory().childForQuery())
                .withSpill(context.spill().child());
        this.builder = new FlowBuilder(plan, this.context);
        this.cursor = builder.buildRoot().cursor();
    }

    /** The next rows, never none, or null at the end. They are lent until the next call. */
    public @Nullable Batch next() {
        if (closed) {
            return null;
        }
        Batch batch = null;
        try {
            batch = cursor.next();
            return batch;
        } finally {
            if (batch == null) {
                close();
            }
        }
    }

    /** How much of its tables it has read, from 0 to 1. */
    public OptionalDouble progress() {
        double total = 0;
        double done = 0;
        for (ScanSource scan : builder.scans()) {
            total += scan.weight();
            done += scan.weight() * scan.progress();
        }
        return total == 0 ? OptionalDouble.empty() : OptionalDouble.of(done / total);
    }

    /** A node's rows, its time summed over all threads, and its peak memory, if the run was profiled. */
    public String profile(Plan node) {
        return builder.meterOf(node)
                .filter(_ -> context.profiled())
                .map(Meter::toString)
                .orElse("");
    }

    public long spilledBytes() {
        return context.spill().writtenBytes();
    }

    /** Stops every thread and frees all memory and spill files before it returns. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            context.cancellation().abandon();
            try {
                cursor.close();
            } finally {
                context.memory().close();
                context.spill().close();
            }
        }
    }
}
