package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variances and standard deviations. */
enum Spread {
    POPULATION_VARIANCE(0, false),
    POPULATION_DEVIATION(0, true),
    SAMPLE_VARIANCE(1, false),
    SAMPLE_DEVIATION(1, true);

    private final int lostDegrees;
    private final boolean root;

    Spread(int lostDegrees, boolean root) {
        this.lostDegrees = lostDegrees;
        this.root = root;
    }

    Accumulator accumulator(Type input) {
        return input == FLOAT64
                ? new GroupStateAccumulator(
                        List.of(INT64, FLOAT64, FLOAT64, FLOAT64), FLOAT64, () -> new OfFloats(this))
                : new GroupStateAccumulator(
                        List.of(INT64, BIGNUMERIC, BIGNUMERIC), FLOAT64, () -> new OfDecimals(this));
    }

    /** The result, from the sum of squared deviations from the mean, for values counted in {@code unit}s. */
    private @Nullable Double of(long count, double squares, double unit) {
        if (count <= lostDegrees) {
            return null;
        }
        double variance = squares / (double) (count - lostDegrees);
        return root ? Math.sqrt(variance) * unit : variance * unit * unit;
    }

    private static final class OfFloats implements GroupState {
        private final Spread spread;
        private final FloatMoments moments = new FloatMoments();
        private long count;

        OfFloats(Spread spread) {
            this.spread = spread;
        }

        @Override
        public void add(Object value, List<Vector> arguments, int row) {
            moments.combine(count++, FloatMoments.of((Double) value), 1);
        }

        @Override
        public void merge(StructValue state) {
            long otherCount = (Long) requireNonNull(state.get(0));
            moments.combine(count, FloatMoments.read(state, 1), otherCount);
            count += otherCount;
        }

        @Override
        public StructValue state() {
            return StructValue.of(count, moments.mean, moments.squares, moments.unit);
        }

        @Override
        public @Nullable Object result() {
            return spread.of(count, moments.squares, moments.unit);
        }

        @Override
        public long retainedBytes() {
            return 72;
        }
    }

    /** Exact sums of the values and of their squares. */
    private static final class OfDecimals implements GroupState {
        private final Spread spread;
        private long count;
        private BigDecimal sum = BigDecimal.ZERO;
        private BigDecimal squares = BigDecimal.ZERO;

        OfDecimals(Spread spread) {
            this.spread = spread;
        }

        @Override
        public void add(Object value, List<Vector> arguments, int row) {
            BigDecimal number = (BigDecimal) value;
            count++;
            sum = sum.add(number);
            squares = squares.add(number.multiply(number));
        }

        @Override
        public void merge(StructValue state) {
            count += (Long) requireNonNull(state.get(0));
            sum = sum.add((BigDecimal) requireNonNull(state.get(1)));
            squares = squares.add((BigDecimal) requireNonNull(state.get(2)));
        }

        @Override
        public StructValue state() {
            return StructValue.of(count, sum, squares);
        }

        @Override
        public @Nullable Object result() {
            BigDecimal scaled = squares.multiply(BigDecimal.valueOf(count)).subtract(sum.multiply(sum));
            return spread.of(count, scaled.doubleValue() / (double) count, 1);
        }

        @Override
        public long retainedBytes() {
            return 256;
        }
    }
}
