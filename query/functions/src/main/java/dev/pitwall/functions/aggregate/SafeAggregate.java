package dev.pitwall.functions.aggregate;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import java.util.List;

/** An aggregate called with {@code SAFE.}: a group whose result is out of range gets NULL. */
public record SafeAggregate(AggregateFunction function) implements AggregateFunction {
    @Override
    public String name() {
        return "SAFE." + function.name();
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
        return false;
    }

    @Override
    public Accumulator newAccumulator() {
        return new Guard(function.newAccumulator(), resultType());
    }

    private record Guard(Accumulator inner, Type type) implements Accumulator {
        @Override
        public void grow(int groupCount) {
            inner.grow(groupCount);
        }

        @Override
        public void add(int[] groups, List<Vector> arguments, int count) {
            inner.add(groups, arguments, count);
        }

        @Override
        public void merge(int[] groups, Vector states, int count) {
            inner.merge(groups, states, count);
        }

        @Override
        public Vector states(int start, int end) {
            return inner.states(start, end);
        }

        /** Halves a range that fails until the groups at fault stand alone. */
        @Override
        public Vector results(int start, int end) {
            try {
                return inner.results(start, end);
            } catch (SqlException e) {
                if (e.code() != ErrorCode.OUT_OF_RANGE) {
                    throw e;
                }
                VectorBuilder results = VectorBuilder.of(type);
                if (end - start == 1) {
                    results.appendNull();
                } else {
                    results.append(results(start, (start + end) >>> 1));
                    results.append(results((start + end) >>> 1, end));
                }
                return results.build();
            }
        }

        @Override
        public long retainedBytes() {
            return inner.retainedBytes();
        }
    }
}
