package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some whole partitions, and the evaluation of a window's calls over them. */
final class Chunk {
    private final Schema schema;
    private final Batch rows;
    private final Reservation memory;
    private final Runs partitions;
    private final Runs peers;
    private final List<Evaluator> evaluators;
    private int position;

    /** @param rows flat vectors, which may go on past its last row */
    Chunk(Window window, Schema schema, Batch rows, Reservation memory) {
        this.schema = schema;
        this.rows = rows;
        this.memory = memory;
        this.partitions = Runs.of(columns(window.partition()), rows.rowCount());
        this.peers = partitions.splitBy(columns(Lists.map(window.order(), SortKey::column)));
        this.evaluators = Lists.map(window.calls(), call -> evaluator(call, window.order()));
    }

    /** The next rows with their results, or null at the end. */
    @Nullable
    Batch next() {
        int count = Math.min(Batch.MAX_ROWS, rows.rowCount() - position);
        if (count == 0) {
            return null;
        }
        Slice slice = new Slice(position, partitions.next(count), peers.next(count));
        List<Vector> output = new ArrayList<>(
                rows.select(Rows.range(position, position + count), count).columns());
        evaluators.forEach(evaluator -> output.add(evaluator.evaluate(slice)));
        position += count;
        return new Batch(output, count);
    }

    private Evaluator evaluator(WindowCall call, List<SortKey> order) {
        if (call.callee() instanceof WindowCall.Analytic analytic
                && call.arguments().isEmpty()) {
            return new Numbering(analytic);
        }
        Frames frames = new Frames(call.frame(), order, this::column);
        Batch arguments = new Batch(List.copyOf(columns(call.arguments())), rows.rowCount());
        if (call.filter() == null) {
            FrameFunction function = frameFunction(call, arguments);
            return slice -> function.over(frames.of(slice));
        }
        KeptRows kept = new KeptRows((LongVector) column(call.filter()), rows.rowCount(), memory);
        FrameFunction function = frameFunction(call, kept.of(arguments));
        return slice -> function.over(kept.narrow(frames.of(slice)));
    }

    private FrameFunction frameFunction(WindowCall call, Batch arguments) {
        return switch (call.callee()) {
            case WindowCall.Aggregate aggregate -> new FrameAggregate(aggregate.function(), arguments, memory);
            case WindowCall.Analytic analytic -> new Navigation(analytic, arguments);
        };
    }

    private List<FlatVector> columns(List<Column> wanted) {
        return Lists.map(wanted, this::column);
    }

    private FlatVector column(Column wanted) {
        return rows.column(schema.positionOf(wanted)).flatten();
    }
}
