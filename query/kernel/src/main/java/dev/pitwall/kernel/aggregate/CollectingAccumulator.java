package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.kernel.hash.Grouper;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.sort.Ordering;
import dev.pitwall.kernel.sort.Sorter;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.SortKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Serves an aggregate with DISTINCT, ORDER BY or LIMIT: keeps every row, and feeds the function only when results are
 * asked for. It has no partial states; the planner sends each group's rows to one thread instead.
 */
final class CollectingAccumulator implements Accumulator {
    private final AggregateCall call;
    private final Place place;
    /** A row's group, then its arguments, then the columns of the order. */
    private final BatchBuilder rows;

    private int groupCount;
    private @Nullable Accumulator fed;

    CollectingAccumulator(AggregateCall call, Place place) {
        this.call = call;
        this.place = place;
        this.rows = new BatchBuilder(Lists.concat(List.of(ScalarType.INT64), Lists.map(call.inputs(), Column::type)));
    }

    @Override
    public void grow(int count) {
        groupCount = count;
    }

    @Override
    public void add(int[] groups, List<Vector> arguments, int count) {
        long[] numbers = new long[count];
        Arrays.setAll(numbers, row -> groups[row]);
        Vector groupColumn = new LongVector(ScalarType.INT64, numbers, null, count);
        rows.append(new Batch(Lists.concat(List.of(groupColumn), arguments), count));
    }

    @Override
    public void merge(int[] groups, Vector states, int count) {
        throw new IllegalStateException("A collecting aggregate has no partial step");
    }

    @Override
    public Vector states(int start, int end) {
        throw new IllegalStateException("A collecting aggregate has no partial step");
    }

    @Override
    public Vector results(int start, int end) {
        if (fed == null) {
            fed = feed();
        }
        return fed.results(start, end);
    }

    @Override
    public long retainedBytes() {
        return 2 * rows.build().retainedBytes(); // The results will hold as much again.
    }

    private Accumulator feed() {
        Batch all = rows.build();
        int argumentsEnd = 1 + call.arguments().size();
        List<Ordering> order = new ArrayList<>();
        for (SortKey key : call.order()) {
            order.add(new Ordering(argumentsEnd + order.size(), key.descending(), key.nullsFirst()));
        }
        int[] sorted = Sorter.order(all, order, place);
        Batch inputs = all.project(Rows.range(0, argumentsEnd));
        Grouper seen = call.distinct() ? new Grouper(Lists.map(inputs.columns(), Vector::type)) : null;
        long[] taken = new long[groupCount];
        Accumulator accumulator = call.function().newAccumulator();
        accumulator.grow(groupCount);
        for (int start = 0; start < sorted.length; start += Batch.MAX_ROWS) {
            place.checkCancelled();
            int count = Math.min(Batch.MAX_ROWS, sorted.length - start);
            feedBatch(accumulator, inputs.select(Arrays.copyOfRange(sorted, start, start + count), count), seen, taken);
        }
        return accumulator;
    }

    private void feedBatch(Accumulator accumulator, Batch batch, @Nullable Grouper seen, long[] taken) {
        int nextUnseen = seen == null ? 0 : seen.groupCount();
        int[] identities = seen == null ? Rows.identity(batch.rowCount()) : seen.group(batch);
        BitSet used = new BitSet();
        long[] numbers = ((LongVector) batch.column(0).flatten()).values();
        int[] kept = new int[batch.rowCount()];
        int[] groups = new int[batch.rowCount()];
        int count = 0;
        for (int row = 0; row < batch.rowCount(); row++) {
            int novelty = identities[row] - nextUnseen;
            if (novelty >= 0 && !used.get(novelty) && taken[(int) numbers[row]]++ < call.limit()) {
                used.set(novelty);
                kept[count] = row;
                groups[count++] = (int) numbers[row];
            }
        }
        if (count > 0) {
            List<Vector> columns = batch.select(kept, count).columns();
            accumulator.add(groups, columns.subList(1, columns.size()), count);
        }
    }
}
