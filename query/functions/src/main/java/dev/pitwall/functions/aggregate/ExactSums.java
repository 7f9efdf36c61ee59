package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.functions.aggregate.GroupedRows.LANES;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.vector.DecimalBuilder;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.core.vector.WideDecimalVector;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sums of INT64 or decimal values. A group's sum is a {@code long}, at a scale that all groups share, plus an excess
 * that takes whatever would overflow it. Most queries never have an excess, and spend eight bytes on a group.
 */
final class ExactSums implements Sums {
    private static final int BYTES_PER_EXCESS = 112;

    private final Type type;
    private long[] sums = {};
    private int scale;
    private @Nullable BigDecimal @Nullable [] excess;
    private int excessCount;

    ExactSums(Type type) {
        this.type = type;
    }

    @Override
    public void resize(int capacity) {
        sums = Arrays.copyOf(sums, capacity);
        if (excess != null) {
            excess = Arrays.copyOf(excess, capacity);
        }
    }

    @Override
    public void add(FlatVector values, GroupedRows rows) {
        if (!(values instanceof LongVector narrow)) {
            for (int i = 0; i < rows.count(); i++) {
                addExcess(rows.groups()[i], (BigDecimal) requireNonNull(values.get(rows.ids()[i])));
            }
            return;
        }
        if (narrow.scale() > scale) {
            raiseScale(narrow.scale(), rows.groupCount());
        }
        if (narrow.scale() < scale) {
            addRescaled(narrow, rows);
        } else if (!rows.fewGroups() || !addSubtotals(narrow.values(), rows)) {
            addEach(narrow.values(), rows.ids(), rows.groups(), rows.count());
        }
    }

    @Override
    public void merge(FlatVector states, GroupedRows rows) {
        add(states, rows);
    }

    @Override
    public FlatVector states(int start, int end, boolean @Nullable [] nulls) {
        if (isNarrow(start, end)) {
            return new LongVector(BIGNUMERIC, Arrays.copyOfRange(sums, start, end), scale, nulls, end - start);
        }
        @Nullable BigDecimal[] wide = new BigDecimal[end - start];
        Arrays.setAll(wide, i -> exact(start + i));
        return new WideDecimalVector(BIGNUMERIC, wide, nulls, end - start);
    }

    @Override
    public FlatVector totals(int start, int end, boolean @Nullable [] nulls) {
        if (isNarrow(start, end)) {
            return new LongVector(type, Arrays.copyOfRange(sums, start, end), scale, nulls, end - start);
        }
        VectorBuilder totals = VectorBuilder.of(type);
        for (int group = start; group < end; group++) {
            totals.appendValue(nulls != null && nulls[group - start] ? null : fit(exact(group)));
        }
        return totals.build();
    }

    @Override
    public FlatVector means(int start, long[] counts) {
        VectorBuilder means = VectorBuilder.of(type == INT64 ? FLOAT64 : type);
        means.reserve(counts.length);
        for (int i = 0; i < counts.length; i++) {
            int group = start + i;
            if (counts[i] == 0) {
                means.appendNull();
            } else if (means instanceof LongBuilder floats) {
                double sum = isNarrow(group, group + 1)
                        ? (double) sums[group]
                        : exact(group).doubleValue();
                floats.appendLong(Double.doubleToRawLongBits(sum / (double) counts[i]));
            } else {
                appendMean((DecimalBuilder) means, group, counts[i]);
            }
        }
        return means.build();
    }

    @Override
    public long retainedBytes() {
        long excessBytes = excess == null ? 0 : 4L * excess.length + (long) BYTES_PER_EXCESS * excessCount;
        return (long) Long.BYTES * sums.length + excessBytes;
    }

    private void addEach(long[] values, int[] ids, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            addTo(groups[i], values[ids[i]]);
        }
    }

    private void addTo(int group, long value) {
        long before = sums[group];
        long sum = before + value;
        if (((before ^ sum) & (value ^ sum)) < 0) {
            addExcess(group, BigDecimal.valueOf(before, scale));
            sum = value;
        }
        sums[group] = sum;
    }

    /** Sums the batch with no overflow checks, and keeps the result only if its values were too small to need any. */
    private boolean addSubtotals(long[] values, GroupedRows rows) {
        long[] lanes = new long[LANES * rows.groupCount()];
        long magnitudes = rows.groupCount() == 1
                ? sumAll(values, rows.ids(), rows.count(), lanes)
                : sumInLanes(values, rows.ids(), rows.groups(), rows.count(), lanes);
        if (magnitudes >= Long.MAX_VALUE / 2 / rows.count()) {
            return false;
        }
        for (int lane = 0; lane < lanes.length; lane++) {
            addTo(lane / LANES, lanes[lane]);
        }
        return true;
    }

    private static long sumAll(long[] values, int[] ids, int count, long[] lanes) {
        long magnitudes = 0;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            long value = values[ids[i]];
            magnitudes |= value ^ (value >> 63);
            sum += value;
        }
        lanes[0] = sum;
        return magnitudes;
    }

    private static long sumInLanes(long[] values, int[] ids, int[] groups, int count, long[] lanes) {
        long magnitudes = 0;
        int i = 0;
        for (; i < count - 3; i += LANES) {
            magnitudes |= addToLane(lanes, groups[i] * LANES, values[ids[i]])
                    | addToLane(lanes, groups[i + 1] * LANES + 1, values[ids[i + 1]])
                    | addToLane(lanes, groups[i + 2] * LANES + 2, values[ids[i + 2]])
                    | addToLane(lanes, groups[i + 3] * LANES + 3, values[ids[i + 3]]);
        }
        for (; i < count; i++) {
            magnitudes |= addToLane(lanes, groups[i] * LANES, values[ids[i]]);
        }
        return magnitudes;
    }

    private static long addToLane(long[] lanes, int lane, long value) {
        lanes[lane] += value;
        return value ^ (value >> 63);
    }

    private void addRescaled(LongVector values, GroupedRows rows) {
        long factor = Decimals.powerOfTen(scale - values.scale());
        for (int i = 0; i < rows.count(); i++) {
            long value = values.values()[rows.ids()[i]];
            if (productFits(value, factor)) {
                addTo(rows.groups()[i], value * factor);
            } else {
                addExcess(rows.groups()[i], BigDecimal.valueOf(value, values.scale()));
            }
        }
    }

    private void raiseScale(int newScale, int groupCount) {
        long factor = Decimals.powerOfTen(newScale - scale);
        for (int group = 0; group < groupCount; group++) {
            if (productFits(sums[group], factor)) {
                sums[group] *= factor;
            } else {
                addExcess(group, BigDecimal.valueOf(sums[group], scale));
                sums[group] = 0;
            }
        }
        scale = newScale;
    }

    private void addExcess(int group, BigDecimal amount) {
        if (excess == null) {
            excess = new BigDecimal[sums.length];
        }
        BigDecimal before = excess[group];
        excessCount += before == null ? 1 : 0;
        excess[group] = before == null ? amount : before.add(amount);
    }

    private void appendMean(DecimalBuilder means, int group, long count) {
        int meanScale = Decimals.maxScale(type);
        long factor = type == NUMERIC ? Decimals.powerOfTen(meanScale - scale) : 0;
        if (factor != 0 && isNarrow(group, group + 1) && productFits(sums[group], factor)) {
            long sum = sums[group] * factor;
            long remainder = Math.abs(sum % count);
            means.appendDecimal(sum / count + (remainder >= count - remainder ? Long.signum(sum) : 0), meanScale);
        } else {
            means.appendValue(exact(group).divide(BigDecimal.valueOf(count), meanScale, RoundingMode.HALF_UP));
        }
    }

    private boolean isNarrow(int start, int end) {
        for (int group = start; excess != null && group < end; group++) {
            if (excess[group] != null) {
                return false;
            }
        }
        return true;
    }

    private BigDecimal exact(int group) {
        BigDecimal narrow = BigDecimal.valueOf(sums[group], scale);
        BigDecimal rest = excess == null ? null : excess[group];
        return rest == null ? narrow : narrow.add(rest);
    }

    private Object fit(BigDecimal sum) {
        if (type != INT64) {
            return Decimals.fit(sum, type);
        }
        if (sum.toBigInteger().bitLength() >= Long.SIZE) {
            throw SqlException.outOfRange("INT64 overflow: SUM is " + Decimals.toText(sum));
        }
        return sum.longValue();
    }

    private static boolean productFits(long a, long b) {
        return Math.multiplyHigh(a, b) == (a * b) >> 63;
    }
}
