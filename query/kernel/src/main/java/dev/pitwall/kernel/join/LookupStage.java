package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Lookup;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.ScanRequest;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A lookup join. Each thread searches the table for its own left rows. */
public final class LookupStage implements Stage {
    private final LookupJoin join;
    private final LookupOperator.Shape shape;
    private final Place place;
    private final Queue<Lookup> opened = new ConcurrentLinkedQueue<>();

    public LookupStage(LookupJoin join, Place place) {
        this.join = join;
        this.shape = new LookupOperator.Shape(
                join.kind(),
                join.input().outputs(),
                join.right().outputs(),
                join.keys(),
                join.residual(),
                join.mark(),
                join.outputs());
        this.place = place;
    }

    @Override
    public Operator newOperator() {
        Lookup lookup = Predicate.bindAll(
                        join.right().pushed(), place.environment().lateValues())
                .map(this::open)
                .orElseGet(NoRows::new);
        opened.add(lookup);
        return new LookupOperator(shape, lookup, place);
    }

    @Override
    public void close() {
        for (Lookup lookup = opened.poll(); lookup != null; lookup = opened.poll()) {
            lookup.close();
        }
    }

    private Lookup open(List<Predicate> filters) {
        Scan right = join.right();
        ScanRequest request = new ScanRequest(
                right.ordinals(), filters, place.memory(), place.context().scope(), right.demand());
        return ((KeyedTable) right.table()).lookup(request, join.keyOrdinals(), shape.needsFirstOnly());
    }

    /** For filters that no row can pass. */
    private static final class NoRows implements Lookup {
        @Override
        public void open(Batch keys) {}

        @Override
        public int nextBatch() {
            return 0;
        }

        @Override
        public int[] keyRows() {
            return new int[0];
        }

        @Override
        public Vector read(int column, int[] rows, int count) {
            throw new IllegalStateException("There is no batch to read");
        }
    }
}
