package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.kernel.expression.Truth;
import dev.pitwall.kernel.hash.Grouper;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Aggregate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The groups of one aggregate node, and their accumulators. For one thread. */
final class Aggregation implements AutoCloseable {
    private final Aggregate node;
    private final Place place;
    private final int[] keyPositions;
    private final List<Call> calls;
    private final @Nullable Grouper grouper;
    private final Reservation memory;
    private int[] selected = {};

    private final class Call {
        private final AggregateCall definition;
        private final int[] inputs;
        private final int filter;
        private Accumulator accumulator;

        Call(AggregateCall definition, Schema input) {
            this.definition = definition;
            this.inputs = input.positionsOf(definition.inputs());
            this.filter = definition.filter() == null ? -1 : input.positionOf(definition.filter());
            this.accumulator = newAccumulator(definition, place);
        }

        void add(Batch batch, int[] groups) {
            Batch arguments = batch.project(inputs);
            int count = batch.rowCount();
            if (node.step() == Aggregate.Step.FINAL) {
                accumulator.merge(groups, arguments.column(0), count);
            } else if (filter < 0) {
                accumulator.add(groups, arguments.columns(), count);
            } else {
                selected = Scratch.ints(selected, count);
                int kept = Truth.select(batch.column(filter), selected);
                if (kept > 0) {
                    accumulator.add(
                            Rows.gather(groups, selected, kept),
                            arguments.select(selected, kept).columns(),
                            kept);
                }
            }
        }
    }

    Aggregation(Aggregate node, Schema input, Place place) {
        this.node = node;
        this.place = place;
        this.keyPositions = input.positionsOf(node.keys());
        this.calls = Lists.map(node.calls(), call -> new Call(call, input));
        this.grouper = node.keys().isEmpty() ? null : new Grouper(Lists.map(node.keys(), Column::type));
        this.memory = place.newReservation();
        calls.forEach(call -> call.accumulator.grow(groupCount()));
    }

    private static Accumulator newAccumulator(AggregateCall call, Place place) {
        return call.collects()
                ? new CollectingAccumulator(call, place)
                : call.function().newAccumulator();
    }

    int groupCount() {
        return grouper == null ? 1 : grouper.groupCount();
    }

    long repeats() {
        return grouper == null ? 0 : grouper.repeats();
    }

    /** Takes rows, or states in the final step, and returns the bytes now held. */
    long add(Batch batch) {
        int[] groups = grouper == null ? Rows.zeros(batch.rowCount()) : grouper.group(batch.project(keyPositions));
        long bytes = grouper == null ? 0 : grouper.retainedBytes();
        for (Call call : calls) {
            call.accumulator.grow(groupCount());
            call.add(batch, groups);
            bytes += call.accumulator.retainedBytes();
        }
        memory.resize(bytes);
        return bytes;
    }

    /** The node's output for some of the groups. */
    Batch output(int start, int end) {
        List<Vector> columns = new ArrayList<>();
        if (grouper != null) {
            columns.addAll(grouper.keys().slice(start, end).columns());
        }
        boolean partial = node.step() == Aggregate.Step.PARTIAL;
        for (Call call : calls) {
            columns.add(partial ? call.accumulator.states(start, end) : call.accumulator.results(start, end));
        }
        return new Batch(columns, end - start);
    }

    /** Forgets every group, and keeps the table's arrays. */
    void clear() {
        if (grouper != null) {
            grouper.clear();
        }
        for (Call call : calls) {
            call.accumulator = newAccumulator(call.definition, place);
            call.accumulator.grow(groupCount());
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
