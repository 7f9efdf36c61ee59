package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** APPROX_COUNT_DISTINCT and the aggregates of HLL_COUNT. */
final class DistinctCount extends SketchState {
    /** Stands in place of a kind of value when the rows are themselves sketches. */
    static final int OF_SKETCHES = -1;

    private final int kind;
    private final boolean counts;
    private @Nullable DistinctSketch sketch;

    private DistinctCount(int kind, boolean counts) {
        this.kind = kind;
        this.counts = counts;
    }

    /** The result is the count if its type is INT64, and otherwise the sketch. */
    static Accumulator accumulator(int kind, Type result) {
        boolean counts = result == INT64;
        return new GroupStateAccumulator(
                fields(BYTES), result, counts ? 0L : null, () -> new DistinctCount(kind, counts));
    }

    @Override
    public void add(Object value, List<Vector> arguments, int row) {
        if (kind == OF_SKETCHES) {
            union((Bytes) value);
            return;
        }
        if (arguments.size() > 1 && !takePrecision(arguments.get(1).get(row))) {
            return;
        }
        if (sketch == null) {
            sketch = new DistinctSketch(kind, number() == 0 ? DistinctSketch.DEFAULT_PRECISION : number());
        }
        sketch.add(value);
    }

    @Override
    void mergeSketch(StructValue state) {
        union((Bytes) requireNonNull(state.get(0)));
    }

    @Override
    StructValue sketch() {
        return StructValue.of(requireNonNull(sketch).write());
    }

    @Override
    Object sketchResult() {
        DistinctSketch whole = requireNonNull(sketch);
        return counts ? whole.estimate() : whole.write();
    }

    @Override
    public long retainedBytes() {
        return 40 + (sketch == null ? 0 : sketch.retainedBytes());
    }

    private boolean takePrecision(@Nullable Object precision) {
        if (precision instanceof Long given
                && given >= DistinctSketch.LEAST_PRECISION
                && given <= DistinctSketch.GREATEST_PRECISION) {
            return takeNumber(given);
        }
        fail("The precision of HLL_COUNT.INIT must be from 10 to 24");
        return false;
    }

    private void union(Bytes stored) {
        try {
            DistinctSketch other = DistinctSketch.read(stored);
            if (sketch == null) {
                sketch = other;
            } else {
                sketch.merge(other);
            }
        } catch (SqlException e) {
            fail(requireNonNull(e.getMessage()));
        }
    }
}
