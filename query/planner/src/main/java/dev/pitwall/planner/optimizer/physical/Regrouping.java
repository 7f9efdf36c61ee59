package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import java.util.List;

/** An aggregate function whose one argument is a state of that same function, to make coarser groups of finer ones. */
record Regrouping(AggregateFunction function) implements AggregateFunction {
    @Override
    public String name() {
        return function.name();
    }

    @Override
    public Type resultType() {
        return function.resultType();
    }

    @Override
    public Type stateType() {
        return function.stateType();
    }

    @Override
    public boolean fallible() {
        return function.fallible();
    }

    @Override
    public Accumulator newAccumulator() {
        return new Merger(function.newAccumulator());
    }

    private record Merger(Accumulator inner) implements Accumulator {
        @Override
        public void grow(int groupCount) {
            inner.grow(groupCount);
        }

        @Override
        public void add(int[] groups, List<Vector> arguments, int count) {
            inner.merge(groups, arguments.getFirst(), count);
        }

        @Override
        public void merge(int[] groups, Vector states, int count) {
            inner.merge(groups, states, count);
        }

        @Override
        public Vector states(int start, int end) {
            return inner.states(start, end);
        }

        @Override
        public Vector results(int start, int end) {
            return inner.results(start, end);
        }

        @Override
        public long retainedBytes() {
            return inner.retainedBytes();
        }
    }
}
