package dev.pitwall.kernel.operator;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.hash.Grouper;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.Arrays;

/** A limit that counts each group's rows apart, as that of a correlated subquery does. It runs on one thread. */
public final class PartitionLimitStage implements Stage {
    private final Plan.Limit node;
    private final int[] keys;
    private final Grouper grouper;
    private final Reservation memory;
    private long[] seen = {};

    public PartitionLimitStage(Plan.Limit node, Place place) {
        this.node = node;
        this.keys = new Schema(node.outputs()).positionsOf(node.partition());
        this.grouper = new Grouper(Lists.map(node.partition(), Column::type));
        this.memory = place.newReservation();
    }

    @Override
    public Operator newOperator() {
        return Operator.mapping(this::cut);
    }

    private Batch cut(Batch input) {
        int[] groups = grouper.group(input.project(keys));
        if (seen.length < grouper.groupCount()) {
            seen = Arrays.copyOf(seen, 2 * grouper.groupCount());
        }
        memory.resize(grouper.retainedBytes() + (long) Long.BYTES * seen.length);
        int[] kept = new int[input.rowCount()];
        int count = 0;
        for (int row = 0; row < input.rowCount(); row++) {
            long place = seen[groups[row]]++ - node.offset();
            if (place >= 0 && place < node.count()) {
                kept[count++] = row;
            }
        }
        return input.select(kept, count);
    }
}
