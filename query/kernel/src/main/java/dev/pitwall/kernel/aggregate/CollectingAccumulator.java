package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves an aggregate with DISTINCT, ORDER BY or LIMIT: keeps rows, and feeds the function only when results are
 * asked for. Now and then it drops those that DISTINCT or LIMIT already rules out. It has no partial states; the planner sends each group's rows to one thread instead.
 */
final class CollectingAccumulator implements Accumulator {
    private static final int MIN_ROWS_TO_PRUNE = 2 * Batch.MAX_ROWS;

    private final AggregateCall call;
    private final Place place;
    /** A row's group, then its arguments, then the columns of the order. */
    private final List<Type> types;

    private BatchBuilder rows;
    private long rowsToPrune;
    private int groupCount;
    private @Nullable Accumulator fed;

    CollectingAccumulator(AggregateCall call, Place place) {
        this.call = call;
        this.place = place;
        this.types = Lists.concat(List.of(ScalarType.INT64), Lists.map(call.inputs(), Column::type));
        this.rows = new BatchBuilder(types);
        boolean dropsRows = call.distinct() || call.limit() != AggregateCall.NO_LIMIT;
        this.rowsToPrune = dropsRows ? MIN_ROWS_TO_PRUNE : Long.MAX_VALUE;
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
        if (rows.rowCount() >= rowsToPrune) {
            BatchBuilder kept = new BatchBuilder(types);
            forRowsThatCount(kept::append);
            // Pruning that frees little is not worth doing as often.
            int growth = kept.rowCount() > rows.rowCount() / 2 ? 4 : 2;
            rowsToPrune = Math.max(MIN_ROWS_TO_PRUNE, (long) growth * kept.rowCount());
            rows = kept;
        }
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
        Accumulator accumulator = call.function().newAccumulator();
        accumulator.grow(groupCount);
        forRowsThatCount(batch -> {
            long[] numbers = ((LongVector) batch.column(0).flatten()).values();
            int[] groups = new int[batch.rowCount()];
            Arrays.setAll(groups, row -> (int) numbers[row]);
            accumulator.add(
                    groups, batch.columns().subList(1, 1 + call.arguments().size()), groups.length);
        });
        return accumulator;
    }

    /** Gives the rows in order, without repeats if they must be distinct, and no more of a group than the limit. */
    private void forRowsThatCount(Consumer<Batch> consumer) {
        Batch all = rows.build();
        int argumentsEnd = 1 + call.arguments().size();
        List<Ordering> order = new ArrayList<>();
        for (SortKey key : call.order()) {
            order.add(new Ordering(argumentsEnd + order.size(), key.descending(), key.nullsFirst()));
        }
        int[] sorted = Sorter.order(all, order, place);
        Grouper seen = call.distinct() ? new Grouper(types.subList(0, argumentsEnd)) : null;
        long[] taken = new long[groupCount];
        for (int start = 0; start < sorted.length; start += Batch.MAX_ROWS) {
            place.checkCancelled();
            int count = Math.min(Batch.MAX_ROWS, sorted.length - start);
            Batch batch = all.select(Arrays.copyOfRange(sorted, start, start + count), count);
            int[] kept = rowsThatCount(batch.project(Rows.range(0, argumentsEnd)), seen, taken);
            if (kept.length > 0) {
                consumer.accept(batch.select(kept, kept.length));
            }
        }
    }

    private int[] rowsThatCount(Batch batch, @Nullable Grouper seen, long[] taken) {
        int nextUnseen = seen == null ? 0 : seen.groupCount();
        int[] identities = seen == null ? Rows.identity(batch.rowCount()) : seen.group(batch);
        BitSet used = new BitSet();
        long[] numbers = ((LongVector) batch.column(0).flatten()).values();
        int[] kept = new int[batch.rowCount()];
        int count = 0;
        for (int row = 0; row < batch.rowCount(); row++) {
            int novelty = identities[row] - nextUnseen;
            if (novelty >= 0 && !used.get(novelty) && taken[(int) numbers[row]]++ < call.limit()) {
                used.set(novelty);
                kept[count++] = row;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
