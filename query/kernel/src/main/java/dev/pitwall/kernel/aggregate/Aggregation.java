package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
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
    /** A table is this large after one batch of distinct keys, so nothing is gained by emptying a smaller one. */
    private static final long MIN_FULL_BYTES = 256 << 10;

    private final Aggregate node;
    private final List<Type> inputTypes;
    private final boolean merges;
    private final Place place;
    private final int[] keyPositions;
    private final List<Call> calls = new ArrayList<>();
    private final @Nullable Grouper grouper;
    private final Reservation memory;
    private int[] selected = {};
    private long heldBytes;

    private final class Call {
        private final AggregateCall definition;
        private final int[] inputs;
        private final int filter;
        private Accumulator accumulator;

        Call(AggregateCall definition, int[] inputs, int filter) {
            this.definition = definition;
            this.inputs = inputs;
            this.filter = filter;
            this.accumulator = newAccumulator(definition, place);
            accumulator.grow(groupCount());
        }

        void add(Batch batch, int[] groups) {
            Batch arguments = batch.project(inputs);
            int count = batch.rowCount();
            if (merges) {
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
        this(node, input.types(), input.positionsOf(node.keys()), node.step() == Aggregate.Step.FINAL, place);
        for (AggregateCall call : node.calls()) {
            int filter = call.filter() == null ? -1 : input.positionOf(call.filter());
            calls.add(new Call(call, input.positionsOf(call.inputs()), filter));
        }
    }

    private Aggregation(Aggregate node, List<Type> inputTypes, int[] keyPositions, boolean merges, Place place) {
        this.node = node;
        this.inputTypes = inputTypes;
        this.keyPositions = keyPositions;
        this.merges = merges;
        this.place = place;
        this.grouper = node.keys().isEmpty() ? null : new Grouper(Lists.map(node.keys(), Column::type));
        this.memory = place.newReservation();
    }

    /** One that takes the {@link #states} of another of the same node. */
    static Aggregation ofStates(Aggregate node, Place place) {
        int position = node.keys().size();
        Aggregation merging = new Aggregation(node, stateTypes(node), Rows.range(0, position), true, place);
        for (AggregateCall call : node.calls()) {
            merging.calls.add(merging.new Call(call, new int[] {position++}, -1));
        }
        return merging;
    }

    static List<Type> stateTypes(Aggregate node) {
        return Lists.concat(
                Lists.map(node.keys(), Column::type),
                Lists.map(node.calls(), call -> call.function().stateType()));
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
        heldBytes = bytes;
        return bytes;
    }

    /** Whether it has outgrown the thread's share of the memory, and has groups that could be held apart. */
    boolean isFull() {
        return groupCount() > 1 && heldBytes > MIN_FULL_BYTES && heldBytes > place.threadShare(heldBytes);
    }

    List<Type> inputTypes() {
        return inputTypes;
    }

    int[] keyPositions() {
        return keyPositions;
    }

    /** The node's output for some of the groups. */
    Batch output(int start, int end) {
        return groups(start, end, node.step() == Aggregate.Step.PARTIAL);
    }

    /** The keys and states of some of the groups, for an aggregation {@link #ofStates}. */
    Batch states(int start, int end) {
        return groups(start, end, true);
    }

    private Batch groups(int start, int end, boolean partial) {
        List<Vector> columns = new ArrayList<>();
        if (grouper != null) {
            columns.addAll(grouper.keys().slice(start, end).columns());
        }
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
