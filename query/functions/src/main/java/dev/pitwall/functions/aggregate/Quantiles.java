package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * APPROX_QUANTILES, by the compactors of Manku, Rajagopalan and Lindsay. A value at level {@code i} stands for
 * 2<sup>i</sup> rows. A full level is sorted, and every other value moves up, which shifts no rank by more than one
 * value's weight. So each level adds at most 1 / {@link #CAPACITY} of the rows to the error in rank.
 */
final class Quantiles extends SketchState {
    private static final int CAPACITY = 4096;

    private final Type type;
    private final List<List<Object>> levels = new ArrayList<>();
    private @Nullable Object least;
    private @Nullable Object greatest;
    private long nulls;
    private long bytes;

    /** A bit for each level: whether it next keeps its odd values. Taking turns lets the errors cancel. */
    private long keepsOdd;

    private Quantiles(Type type) {
        this.type = type;
    }

    static Accumulator accumulator(Type type, boolean respectsNulls) {
        GroupStateAccumulator accumulator = new GroupStateAccumulator(
                fields(type, type, new ArrayType(type), new ArrayType(INT64), INT64),
                new ArrayType(type),
                () -> new Quantiles(type));
        return respectsNulls ? accumulator.keepingNulls() : accumulator;
    }

    @Override
    public void add(Object value, List<Vector> arguments, int row) {
        if (takeNumber(arguments.get(1).get(row))) {
            Object copy = requireNonNull(Values.copy(value));
            widen(copy);
            insert(copy, 0);
        }
    }

    @Override
    public void addNull(List<Vector> arguments, int row) {
        if (takeNumber(arguments.get(1).get(row))) {
            nulls++;
        }
    }

    @Override
    void mergeSketch(StructValue sketch) {
        nulls += (Long) requireNonNull(sketch.get(4));
        if (sketch.get(0) != null) {
            widen(requireNonNull(Values.copy(sketch.get(0))));
            widen(requireNonNull(Values.copy(sketch.get(1))));
        }
        ArrayValue values = (ArrayValue) requireNonNull(sketch.get(2));
        ArrayValue theirLevels = (ArrayValue) requireNonNull(sketch.get(3));
        for (int i = 0; i < values.length(); i++) {
            insert(requireNonNull(Values.copy(values.get(i))), ((Long) requireNonNull(theirLevels.get(i))).intValue());
        }
    }

    @Override
    StructValue sketch() {
        List<Sample> samples = samples();
        return StructValue.of(
                least,
                greatest,
                ArrayValue.of(type, samples.stream().map(Sample::value).toList()),
                ArrayValue.of(INT64, samples.stream().map(Sample::level).toList()),
                nulls);
    }

    @Override
    Object sketchResult() {
        List<Sample> samples = samples();
        samples.sort((a, b) -> Values.compare(a.value(), b.value()));
        long rows = nulls + samples.stream().mapToLong(Sample::weight).sum();
        List<@Nullable Object> boundaries = new ArrayList<>();
        boundaries.add(nulls > 0 ? null : least);
        long passed = nulls;
        int next = 0;
        for (int i = 1; i < number(); i++) {
            long rank = rows / number() * i + Math.ceilDiv(rows % number() * i, number());
            while (passed < rank) {
                passed += samples.get(next++).weight();
            }
            boundaries.add(next == 0 ? null : samples.get(next - 1).value());
        }
        boundaries.add(greatest);
        return ArrayValue.of(type, boundaries);
    }

    @Override
    public long retainedBytes() {
        return 160 + bytes;
    }

    private void widen(Object value) {
        if (least == null || Values.compare(value, least) < 0) {
            least = value;
        }
        if (Values.compare(value, greatest) > 0) {
            greatest = value;
        }
    }

    private void insert(Object value, int level) {
        while (levels.size() <= level) {
            levels.add(new ArrayList<>());
        }
        List<Object> values = levels.get(level);
        values.add(value);
        bytes += Values.heapBytes(value);
        if (values.size() == CAPACITY) {
            values.sort(Values::compare);
            values.forEach(leaving -> bytes -= Values.heapBytes(leaving));
            for (int i = (int) (keepsOdd >>> level) & 1; i < CAPACITY; i += 2) {
                insert(values.get(i), level + 1);
            }
            keepsOdd ^= 1L << level;
            values.clear();
        }
    }

    private List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        for (int level = 0; level < levels.size(); level++) {
            for (Object value : levels.get(level)) {
                samples.add(new Sample(value, level));
            }
        }
        return samples;
    }

    private record Sample(Object value, long level) {
        long weight() {
            return 1L << level;
        }
    }
}
