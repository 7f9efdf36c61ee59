package dev.pitwall.kernel.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Aggregates in one table, in a fragment that has one thread. */
public final class SingleAggregate implements Source {
    private final Flow input;
    private final Supplier<Aggregation> newAggregation;
    private final Meter meter;
    private @Nullable Aggregation aggregation;

    public SingleAggregate(Aggregate node, Flow input, Place place, Meter meter) {
        this.input = input;
        this.newAggregation =
                () -> new Aggregation(node, new Schema(node.input().outputs()), place);
        this.meter = meter;
    }

    @Override
    public int open() {
        Aggregation groups = newAggregation.get();
        aggregation = groups;
        input.drainInto(() -> (_, batch) -> groups.add(batch), meter);
        return 1;
    }

    @Override
    public Reader newReader() {
        return new GroupReader(_ -> requireNonNull(aggregation));
    }

    @Override
    public void close() {
        aggregation = null;
        meter.close();
    }
}
