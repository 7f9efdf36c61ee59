package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.INTERVAL;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.time.IntervalFunctions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** SUM and AVG of intervals. Months, days and time add up separately. */
final class IntervalSum implements GroupState {
    private final boolean averages;
    private long count;
    private long months;
    private long days;
    private BigInteger nanos = BigInteger.ZERO;

    private IntervalSum(boolean averages) {
        this.averages = averages;
    }

    static Accumulator accumulator(boolean averages) {
        return new GroupStateAccumulator(
                List.of(INT64, INT64, INT64, BIGNUMERIC), INTERVAL, () -> new IntervalSum(averages));
    }

    @Override
    public void add(Object value, List<Vector> arguments, int row) {
        Interval interval = (Interval) value;
        count++;
        months += interval.months();
        days += interval.days();
        nanos = nanos.add(IntervalFunctions.nanos(interval));
    }

    @Override
    public void merge(StructValue state) {
        count += (Long) requireNonNull(state.get(0));
        months += (Long) requireNonNull(state.get(1));
        days += (Long) requireNonNull(state.get(2));
        nanos = nanos.add(((BigDecimal) requireNonNull(state.get(3))).toBigInteger());
    }

    @Override
    public StructValue state() {
        return StructValue.of(count, months, days, new BigDecimal(nanos));
    }

    @Override
    public Object result() {
        return IntervalFunctions.quotient(months, days, nanos, averages ? count : 1);
    }

    @Override
    public long retainedBytes() {
        return 112;
    }
}
