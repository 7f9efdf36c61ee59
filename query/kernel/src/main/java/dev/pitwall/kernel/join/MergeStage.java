package dev.pitwall.kernel.join;

import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Plan.MergeJoin;

/** A merge join, which is a lookup join whose keys come in order and are found in a stream. It runs on one thread. */
public final class MergeStage implements Stage {
    private final LookupOperator.Shape shape;
    private final SortedLookup right;
    private final Place place;

    public MergeStage(MergeJoin join, Flow right, Place place) {
        this.shape = new LookupOperator.Shape(
                join.kind(),
                join.left().outputs(),
                join.right().outputs(),
                join.keys(),
                join.residual(),
                join.mark(),
                join.outputs());
        this.right = new SortedLookup(join, right.cursor(), shape.needsFirstOnly(), place);
        this.place = place;
    }

    @Override
    public Operator newOperator() {
        return new LookupOperator(shape, right, place);
    }

    @Override
    public void close() {
        right.close();
    }
}
