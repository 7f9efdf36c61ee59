package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's copy of a pipeline. It can be left after any batch and taken up again. */
final class Driver implements Source.Reader, AutoCloseable {
    private final Pipeline pipeline;
    private final Source.Reader reader;
    private final List<Operator> operators;

    /** Level 0 is the reader and level {@code n} the operator before {@code operators.get(n)}. */
    private int level;
    /** No level below this has anything more to give. */
    private int floor;

    private boolean finishing;

    Driver(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.operators = Lists.map(pipeline.stages(), Stage::newOperator);
        this.reader = pipeline.source().newReader();
    }

    boolean wantsMorsels() {
        return floor == 0;
    }

    @Override
    public void start(int morsel) {
        Meter meter = pipeline.meters().getFirst();
        long started = meter.start();
        reader.start(morsel);
        meter.stop(started, null);
    }

    /** Says that no more morsels come, after which {@link #next} gives what the operators held back. */
    void finish() {
        finishing = true;
        finishNextOperator();
    }

    /** The last operator's next rows, never none, or null when the morsel, or the finishing, is over. */
    @Override
    public @Nullable Batch next() {
        // A source may work or wait long for one batch, as for a lock, on any of the query's threads.
        return Checkpoint.<@Nullable Batch>during(pipeline.place()::checkCancelled, this::advance);
    }

    private @Nullable Batch advance() {
        while (floor <= operators.size()) {
            pipeline.place().checkCancelled();
            Batch batch = pull();
            if (batch == null) {
                if (!stepBack()) {
                    return null;
                }
            } else if (batch.rowCount() > 0) {
                if (level == operators.size()) {
                    return batch;
                }
                push(batch);
            }
        }
        return null;
    }

    private @Nullable Batch pull() {
        Meter meter = pipeline.meters().get(level);
        long started = meter.start();
        Batch batch = level == 0 ? reader.next() : operators.get(level - 1).next();
        meter.stop(started, batch);
        return batch;
    }

    private void push(Batch batch) {
        Meter meter = pipeline.meters().get(level + 1);
        long started = meter.start();
        operators.get(level++).accept(batch);
        meter.stop(started, null);
    }

    /** Moves on from a level that has run dry, and returns false if there is nowhere to go. */
    private boolean stepBack() {
        if (level > 0 && operators.get(level - 1).isSatisfied()) {
            floor = level;
        }
        if (level > floor) {
            level--;
            return true;
        }
        if (finishing) {
            finishNextOperator();
        }
        return finishing;
    }

    private void finishNextOperator() {
        if (floor < operators.size()) {
            operators.get(floor).finish();
        }
        level = ++floor;
    }

    @Override
    public void close() {
        reader.close();
    }
}
