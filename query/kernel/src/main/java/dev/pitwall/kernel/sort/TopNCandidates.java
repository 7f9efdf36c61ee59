package dev.pitwall.kernel.sort;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.expression.LazyBatch;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the best {@code count} rows that one thread has seen. Once it has that many, a row whose first key is worse
 * than the last of them is dropped by a filter, which is the fate of nearly all. If the rows outgrow the
 * thread's share of the memory, it passes them on to the sort, which can spill.
 */
public final class TopNCandidates implements Operator {
    private static final int MIN_SPARE_ROWS = 1024;

    private final Schema schema;
    private final List<Ordering> order;
    private final int count;
    private final Place place;
    private final Reservation memory;
    private final RowFilter notWorse;
    private BatchBuilder candidates;
    private @Nullable FlatVector bound;
    private long heldBytes;
    /** The next candidate to pass on, or -1 while they are being collected. */
    private int position = -1;

    public TopNCandidates(Plan.TopN node, Place place) {
        this.schema = new Schema(node.outputs());
        this.order = Ordering.of(node.keys(), schema);
        this.count = node.count();
        this.place = place;
        this.memory = place.newReservation();
        this.candidates = new BatchBuilder(schema.types());
        SortKey first = node.keys().getFirst();
        Column key = new Column(0, "key", first.column().type());
        Column last = new Column(1, "bound", key.type());
        // NULL and NaN are not worse by this test, so they stay for the sort to place.
        Expression worse = new Compare(first.descending() ? Relation.LESS : Relation.GREATER, key, last);
        notWorse = new RowFilter(new Not(Expressions.isTrue(worse)), new Schema(List.of(key, last)), place);
    }

    @Override
    public void accept(Batch input) {
        Batch kept = input;
        if (bound != null) {
            Vector key = input.column(order.getFirst().column());
            LazyBatch rows =
                    LazyBatch.of(new Batch(List.of(key, DictionaryVector.repeat(bound, key.size())), key.size()));
            notWorse.apply(rows);
            kept = input.select(rows.rows(), rows.count());
        }
        if (kept.rowCount() > 0) {
            candidates.append(kept);
        }
        if (candidates.rowCount() - count > Math.max(count, MIN_SPARE_ROWS)) {
            cutToCount();
        }
        long bytes = candidates.build().retainedBytes();
        if (bytes > place.threadShare(heldBytes) / 2) {
            position = 0; // They leave before any more come, so they need no more room than they had.
        } else {
            memory.resize(bytes);
            heldBytes = bytes;
        }
    }

    private void cutToCount() {
        Batch all = candidates.build();
        int[] sorted = Sorter.order(all, order, place);
        candidates = new BatchBuilder(schema.types());
        candidates.append(all.select(sorted, count));
        bound = all.column(order.getFirst().column())
                .select(new int[] {sorted[count - 1]}, 1)
                .copy();
    }

    @Override
    public void finish() {
        position = 0;
    }

    @Override
    public @Nullable Batch next() {
        if (position < 0) {
            return null;
        }
        int start = position;
        position += Math.min(Batch.MAX_ROWS, candidates.rowCount() - start);
        if (start == position) {
            memory.close();
            heldBytes = 0;
            candidates = new BatchBuilder(schema.types());
            position = -1;
            return null;
        }
        return candidates.build().slice(start, position);
    }
}
