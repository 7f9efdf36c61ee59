package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import java.util.Arrays;

/** An accumulator whose result is one of its values, of any type. The picked values are kept in one vector. */
abstract class PickingAccumulator extends NullSkippingAccumulator {
    /** The row of the kept values that holds NULL, which is every group's pick at first. */
    static final int NOTHING = 0;

    private static final int SPARE_ROWS = 64;
    private static final int SPARE_BYTES = 64 << 10;

    /** Each group's row among the kept values. While a batch is added, a negative one is {@code ~row} in the batch. */
    int[] picks = {};

    private final Type type;
    private VectorBuilder kept;
    private int[] changed = {};
    private long bytesAfterLastDrop;

    PickingAccumulator(Type type) {
        this.type = type;
        kept = VectorBuilder.of(type);
        kept.appendNull();
    }

    /** Points {@link #picks} at the batch where it has a better value, lists those groups, and returns how many. */
    abstract int pick(FlatVector values, GroupedRows rows, FlatVector keptValues, int[] changedGroups);

    @Override
    final void resize(int newCapacity) {
        picks = Arrays.copyOf(picks, newCapacity);
    }

    @Override
    final void addValues(FlatVector values, GroupedRows rows) {
        if (changed.length < rows.count()) {
            changed = new int[rows.count()];
        }
        int count = pick(values, rows, kept.build(), changed);
        int[] picked = new int[count];
        for (int i = 0; i < count; i++) {
            picked[i] = ~picks[changed[i]];
            picks[changed[i]] = kept.size() + i;
        }
        kept.append(values, picked, count);
        boolean mayHoldLargeReplacedValues = kept.size() > rows.groupCount() + 1
                && kept.variableBytes() > 2 * bytesAfterLastDrop + SPARE_BYTES + picks.length;
        if (kept.size() > 2L * rows.groupCount() + SPARE_ROWS || mayHoldLargeReplacedValues) {
            dropReplacedValues(rows.groupCount());
        }
    }

    @Override
    public final Vector results(int start, int end) {
        return kept.build().gather(Arrays.copyOfRange(picks, start, end), end - start);
    }

    @Override
    public final long retainedBytes() {
        return (long) Integer.BYTES * picks.length + kept.retainedBytes();
    }

    private void dropReplacedValues(int groupCount) {
        FlatVector old = kept.build();
        kept = VectorBuilder.of(type);
        kept.appendNull();
        kept.append(old, picks, groupCount);
        bytesAfterLastDrop = kept.variableBytes();
        for (int group = 0; group < groupCount; group++) {
            picks[group] = picks[group] == NOTHING ? NOTHING : group + 1;
        }
    }
}
