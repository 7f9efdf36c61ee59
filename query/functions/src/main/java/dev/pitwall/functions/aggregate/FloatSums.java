package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.functions.aggregate.GroupedRows.LANES;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.StructVector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums of FLOAT64 values. Finite values that would add up to an infinity go, scaled down, to the group's excess. An
 * infinite sum therefore means an infinite value, and a sum can come back into range.
 */
final class FloatSums implements Sums {
    private static final Type STATE = StructType.of(List.of(FLOAT64, FLOAT64));
    private static final double EXCESS_UNIT = 0x1p64;

    private double[] sums = {};
    private double @Nullable [] excess;

    @Override
    public void resize(int capacity) {
        sums = Arrays.copyOf(sums, capacity);
        if (excess != null) {
            excess = Arrays.copyOf(excess, capacity);
        }
    }

    @Override
    public void add(FlatVector values, GroupedRows rows) {
        long[] bits = ((LongVector) values).values();
        if (!rows.fewGroups() || !addSubtotals(bits, rows)) {
            addEach(bits, rows.ids(), rows.groups(), rows.count());
        }
    }

    @Override
    public void merge(FlatVector states, GroupedRows rows) {
        List<FlatVector> fields = ((StructVector) states).fields();
        add(fields.getFirst(), rows);
        long[] excessBits = ((LongVector) fields.getLast()).values();
        for (int i = 0; i < rows.count(); i++) {
            if (excessBits[rows.ids()[i]] != 0) {
                addExcess(rows.groups()[i], Double.longBitsToDouble(excessBits[rows.ids()[i]]));
            }
        }
    }

    @Override
    public FlatVector states(int start, int end, boolean @Nullable [] nulls) {
        return new StructVector(
                STATE, List.of(vector(sums, start, end, nulls), vector(excess, start, end, nulls)), nulls, end - start);
    }

    @Override
    public FlatVector totals(int start, int end, boolean @Nullable [] nulls) {
        long[] totals = new long[end - start];
        for (int group = start; group < end; group++) {
            double total = divided(group, 1);
            if (Double.isInfinite(total) && Double.isFinite(sums[group])) {
                throw SqlException.outOfRange("FLOAT64 overflow in SUM");
            }
            totals[group - start] = Double.doubleToRawLongBits(total);
        }
        return new LongVector(FLOAT64, totals, nulls, totals.length);
    }

    @Override
    public FlatVector means(int start, long[] counts) {
        LongBuilder means = new LongBuilder(FLOAT64);
        means.reserve(counts.length);
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] == 0) {
                means.appendNull();
            } else {
                means.appendLong(Double.doubleToRawLongBits(divided(start + i, (double) counts[i])));
            }
        }
        return means.build();
    }

    @Override
    public long retainedBytes() {
        return (excess == null ? 1L : 2L) * Double.BYTES * sums.length;
    }

    private void addEach(long[] bits, int[] ids, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            addTo(groups[i], Double.longBitsToDouble(bits[ids[i]]));
        }
    }

    private void addTo(int group, double value) {
        double before = sums[group];
        double sum = before + value;
        if (Math.abs(sum) > Double.MAX_VALUE && Double.isFinite(before) && Double.isFinite(value)) {
            addExcess(group, before / EXCESS_UNIT);
            sum = value;
        }
        sums[group] = sum;
    }

    /** Sums the batch with no checks, and keeps the result only if it is finite. */
    private boolean addSubtotals(long[] bits, GroupedRows rows) {
        double[] lanes = new double[LANES * rows.groupCount()];
        int[] groups = rows.groups();
        int[] ids = rows.ids();
        for (int i = 0; i < rows.count(); i++) {
            lanes[groups[i] * LANES + (i & (LANES - 1))] += Double.longBitsToDouble(bits[ids[i]]);
        }
        for (double subtotal : lanes) {
            if (!Double.isFinite(subtotal)) {
                return false;
            }
        }
        for (int lane = 0; lane < lanes.length; lane++) {
            addTo(lane / LANES, lanes[lane]);
        }
        return true;
    }

    private void addExcess(int group, double units) {
        if (excess == null) {
            excess = new double[sums.length];
        }
        excess[group] += units;
    }

    private double divided(int group, double divisor) {
        return excess == null || excess[group] == 0
                ? sums[group] / divisor
                : (excess[group] + sums[group] / EXCESS_UNIT) / divisor * EXCESS_UNIT;
    }

    private static FlatVector vector(double @Nullable [] values, int start, int end, boolean @Nullable [] nulls) {
        long[] bits = new long[end - start];
        for (int i = 0; values != null && i < bits.length; i++) {
            bits[i] = Double.doubleToRawLongBits(values[start + i]);
        }
        return new LongVector(FLOAT64, bits, nulls, bits.length);
    }
}
