package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static java.math.MathContext.DECIMAL128;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The covariances and the correlation. */
enum Covariation {
    POPULATION(0),
    SAMPLE(1),
    CORRELATION(1);

    private final int lostDegrees;

    Covariation(int lostDegrees) {
        this.lostDegrees = lostDegrees;
    }

    Accumulator accumulator(Type input) {
        return input == FLOAT64
                ? new GroupStateAccumulator(
                        List.of(INT64, FLOAT64, FLOAT64, FLOAT64, FLOAT64, FLOAT64, FLOAT64, FLOAT64),
                        FLOAT64,
                        () -> new OfFloats(this))
                : new GroupStateAccumulator(
                        List.of(INT64, BIGNUMERIC, BIGNUMERIC, BIGNUMERIC, BIGNUMERIC, BIGNUMERIC),
                        FLOAT64,
                        () -> new OfDecimals(this));
    }

    private static final class OfFloats implements GroupState {
        private final Covariation kind;
        private final FloatMoments x = new FloatMoments();
        private final FloatMoments y = new FloatMoments();
        private long count;

        /** The sum of the products of the two deviations, in the product of the two units. */
        private double products;

        OfFloats(Covariation kind) {
            this.kind = kind;
        }

        @Override
        public void add(Object value, List<Vector> arguments, int row) {
            if (arguments.get(1).get(row) instanceof Double second) {
                combine(1, FloatMoments.of((Double) value), FloatMoments.of(second), 0);
            }
        }

        @Override
        public void merge(StructValue state) {
            long otherCount = (Long) requireNonNull(state.get(0));
            double otherProducts = (Double) requireNonNull(state.get(7));
            if (otherCount > 0) {
                combine(otherCount, FloatMoments.read(state, 1), FloatMoments.read(state, 4), otherProducts);
            }
        }

        private void combine(long otherCount, FloatMoments otherX, FloatMoments otherY, double otherProducts) {
            double unitX = x.unit;
            double unitY = y.unit;
            double distances = x.combine(count, otherX, otherCount) * y.combine(count, otherY, otherCount);
            double share = (double) otherCount / (double) (count + otherCount);
            products = products * (unitX / x.unit) * (unitY / y.unit)
                    + otherProducts * (otherX.unit / x.unit) * (otherY.unit / y.unit)
                    + distances * share * (double) count;
            count += otherCount;
        }

        @Override
        public StructValue state() {
            return StructValue.of(count, x.mean, x.squares, x.unit, y.mean, y.squares, y.unit, products);
        }

        @Override
        public @Nullable Object result() {
            if (count <= kind.lostDegrees) {
                return null;
            }
            if (Double.isNaN(x.squares + y.squares)) {
                return Double.NaN;
            }
            return kind == CORRELATION
                    ? correlation()
                    : products / (double) (count - kind.lostDegrees) * x.unit * y.unit;
        }

        /** One root of the product is exact where two roots are not, as for a column against itself. */
        private double correlation() {
            double both = x.squares * y.squares;
            double norm = both >= Double.MIN_NORMAL && Double.isFinite(both)
                    ? Math.sqrt(both)
                    : Math.sqrt(x.squares) * Math.sqrt(y.squares);
            return norm == 0 ? Double.NaN : Math.clamp(products / norm, -1, 1);
        }

        @Override
        public long retainedBytes() {
            return 120;
        }
    }

    /** Exact sums of the values, of their squares and of their products. */
    private static final class OfDecimals implements GroupState {
        private final Covariation kind;
        private long count;
        private BigDecimal sumX = BigDecimal.ZERO;
        private BigDecimal sumY = BigDecimal.ZERO;
        private BigDecimal squaresX = BigDecimal.ZERO;
        private BigDecimal squaresY = BigDecimal.ZERO;
        private BigDecimal products = BigDecimal.ZERO;

        OfDecimals(Covariation kind) {
            this.kind = kind;
        }

        @Override
        public void add(Object value, List<Vector> arguments, int row) {
            if (value instanceof BigDecimal x && arguments.get(1).get(row) instanceof BigDecimal y) {
                merge(StructValue.of(1L, x, y, x.multiply(x), y.multiply(y), x.multiply(y)));
            }
        }

        @Override
        public void merge(StructValue state) {
            count += (Long) requireNonNull(state.get(0));
            sumX = sumX.add((BigDecimal) requireNonNull(state.get(1)));
            sumY = sumY.add((BigDecimal) requireNonNull(state.get(2)));
            squaresX = squaresX.add((BigDecimal) requireNonNull(state.get(3)));
            squaresY = squaresY.add((BigDecimal) requireNonNull(state.get(4)));
            products = products.add((BigDecimal) requireNonNull(state.get(5)));
        }

        @Override
        public StructValue state() {
            return StructValue.of(count, sumX, sumY, squaresX, squaresY, products);
        }

        @Override
        public @Nullable Object result() {
            if (count <= kind.lostDegrees) {
                return null;
            }
            BigDecimal divisor = kind == CORRELATION
                    ? centred(squaresX, sumX, sumX)
                            .multiply(centred(squaresY, sumY, sumY))
                            .sqrt(DECIMAL128)
                    : BigDecimal.valueOf(count).multiply(BigDecimal.valueOf(count - kind.lostDegrees));
            return divisor.signum() == 0
                    ? Double.NaN
                    : centred(products, sumX, sumY).divide(divisor, DECIMAL128).doubleValue();
        }

        /** The sum of the products of the deviations, times the count. */
        private BigDecimal centred(BigDecimal sumOfProducts, BigDecimal firstSum, BigDecimal secondSum) {
            return sumOfProducts.multiply(BigDecimal.valueOf(count)).subtract(firstSum.multiply(secondSum));
        }

        @Override
        public long retainedBytes() {
            return 600;
        }
    }
}
