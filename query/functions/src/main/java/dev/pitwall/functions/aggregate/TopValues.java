package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.math.Arithmetic;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * APPROX_TOP_COUNT and APPROX_TOP_SUM, by Misra and Gries's summary. When the table is full, every value pays the
 * median credit, and those left with none go. A value with more than 1 / capacity of all weight always stays, and its
 * total falls short by no more than that share.
 */
final class TopValues extends SketchState {
    private static final int LEAST_CAPACITY = 4096;
    private static final int CAPACITY_PER_RESULT = 8;

    private final StructType resultEntry;
    private final Type weightType;
    private final Map<Key, Tally> tallies = new HashMap<>();
    private long bytes;

    private TopValues(StructType resultEntry) {
        this.resultEntry = resultEntry;
        this.weightType = resultEntry.fields().getLast().type();
    }

    static ArrayType resultType(Type value, String totalName, Type total) {
        return new ArrayType(new StructType(List.of(new Field("value", value), new Field(totalName, total))));
    }

    static Accumulator accumulator(ArrayType result) {
        StructType entry = (StructType) result.element();
        return new GroupStateAccumulator(fields(new ArrayType(stateEntry(entry))), result, () -> new TopValues(entry))
                .keepingNulls();
    }

    private static StructType stateEntry(StructType resultEntry) {
        List<Field> fields = resultEntry.fields();
        return StructType.of(List.of(fields.getFirst().type(), fields.getLast().type(), FLOAT64));
    }

    @Override
    public void add(@Nullable Object value, List<Vector> arguments, int row) {
        Number weight = arguments.size() == 2
                ? Long.valueOf(1)
                : (Number) arguments.get(1).get(row);
        double credit = weight == null ? 0 : weight.doubleValue();
        if (credit < 0 || Double.isNaN(credit)) {
            fail("A weight of APPROX_TOP_SUM is negative or NaN: " + weight);
        } else if (takeNumber(arguments.getLast().get(row))) {
            tally(value, weight, credit);
        }
    }

    @Override
    public void addNull(List<Vector> arguments, int row) {
        add(null, arguments, row);
    }

    @Override
    void mergeSketch(StructValue sketch) {
        for (Object element : ((ArrayValue) requireNonNull(sketch.get(0))).toList()) {
            StructValue entry = (StructValue) requireNonNull(element);
            tally(entry.get(0), (Number) entry.get(1), (Double) requireNonNull(entry.get(2)));
        }
    }

    @Override
    StructValue sketch() {
        return StructValue.of(ArrayValue.of(
                stateEntry(resultEntry),
                tallies.values().stream()
                        .map(tally -> StructValue.of(tally.value, tally.total, tally.credit))
                        .toList()));
    }

    @Override
    Object sketchResult() {
        return ArrayValue.of(
                resultEntry,
                tallies.values().stream()
                        .sorted(TopValues::byTotal)
                        .limit(number())
                        .map(tally -> StructValue.of(tally.value, tally.total))
                        .toList());
    }

    @Override
    public long retainedBytes() {
        return 160 + bytes;
    }

    private void tally(@Nullable Object value, @Nullable Number weight, double credit) {
        Tally tally = tallies.get(new Key(value));
        if (tally == null) {
            if (tallies.size() == 2 * capacity()) {
                evict();
            }
            tally = new Tally(Values.copy(value));
            tallies.put(new Key(tally.value), tally);
            bytes += tally.bytes();
        }
        tally.credit += credit;
        if (weight != null) {
            tally.total = tally.total == null ? weight : sum(tally.total, weight);
        }
    }

    private int capacity() {
        return Math.max(LEAST_CAPACITY, CAPACITY_PER_RESULT * number());
    }

    /** Keeps the better half even where credits tie, so that there are always enough values for the result. */
    private void evict() {
        List<Tally> ranked = new ArrayList<>(tallies.values());
        ranked.sort(Comparator.<Tally>comparingDouble(tally -> -tally.credit).thenComparing(TopValues::byTotal));
        double price = Math.min(ranked.get(capacity()).credit, Double.MAX_VALUE);
        for (Tally evicted : ranked.subList(capacity(), ranked.size())) {
            tallies.remove(new Key(evicted.value));
            bytes -= evicted.bytes();
        }
        tallies.values().forEach(tally -> tally.credit -= price);
    }

    private Number sum(Number a, Number b) {
        try {
            return switch (a) {
                case Long whole -> Math.addExact(whole, b.longValue());
                case BigDecimal decimal -> Decimals.fit(decimal.add((BigDecimal) b), weightType);
                default -> Arithmetic.add(a.doubleValue(), b.doubleValue());
            };
        } catch (ArithmeticException | SqlException _) {
            fail(weightType + " overflow in APPROX_TOP_SUM");
            return a;
        }
    }

    /** The greatest total first, and ties by value, so that the result does not depend on the order of rows. */
    private static int byTotal(Tally a, Tally b) {
        int order = Values.compare(b.total, a.total);
        return order != 0 ? order : Values.compare(a.value, b.value);
    }

    private static final class Tally {
        final @Nullable Object value;

        /** The weight seen since the value last entered the table, or null if all of it was NULL. */
        @Nullable
        Number total;

        double credit;

        Tally(@Nullable Object value) {
            this.value = value;
        }

        long bytes() {
            return 128 + Values.heapBytes(value);
        }
    }

    /** Equates values as GROUP BY does. */
    private record Key(@Nullable Object value) implements Comparable<Key> {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && compareTo(key) == 0;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(Values.hash(value));
        }

        @Override
        public int compareTo(Key other) {
            return Values.compare(value, other.value);
        }
    }
}
