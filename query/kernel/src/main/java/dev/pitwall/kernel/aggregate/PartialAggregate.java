package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reduces one thread's rows to states, and passes them on whenever its table stops being worth its size. */
public final class PartialAggregate implements Operator {
    /** A table of this many groups stays in the processor's own cache. */
    private static final int SMALL_TABLE_GROUPS = 12_000;

    private static final int LARGE_TABLE_GROUPS = 500_000;
    /** Random keys repeat this seldom among the first groups only if there are too many for the large table too. */
    private static final int GROUPS_PER_REPEAT = 100;

    private final Supplier<Aggregation> newAggregation;
    private final long maxBytes;
    private Aggregation aggregation;
    private boolean tooLarge;
    private boolean emptying;
    private boolean finished;
    private int nextGroup;

    public PartialAggregate(Aggregate node, Schema input, Place place) {
        newAggregation = () -> new Aggregation(node, input, place);
        aggregation = newAggregation.get();
        maxBytes = place.memory().limitBytes() / (8L * place.threads());
    }

    @Override
    public void accept(Batch input) {
        long bytes = aggregation.add(input);
        int groups = aggregation.groupCount();
        tooLarge = bytes > maxBytes || aggregation.isFull();
        emptying = tooLarge
                || groups > LARGE_TABLE_GROUPS
                || (groups > SMALL_TABLE_GROUPS && aggregation.repeats() < groups / GROUPS_PER_REPEAT);
    }

    @Override
    public void finish() {
        emptying = true;
        finished = true;
    }

    @Override
    public @Nullable Batch next() {
        if (!emptying) {
            return null;
        }
        int start = nextGroup;
        nextGroup = Math.min(start + Batch.MAX_ROWS, aggregation.groupCount());
        if (start < nextGroup) {
            return aggregation.output(start, nextGroup);
        }
        emptying = false;
        nextGroup = 0;
        if (finished) {
            aggregation.close();
        } else if (tooLarge) {
            aggregation.close();
            aggregation = newAggregation.get();
        } else {
            aggregation.clear();
        }
        return null;
    }
}
