package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.INTERVAL;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.FunctionLibrary;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccumulatorTest {
    /** Random batches, in every vector form, go through several partial accumulators and a final one. */
    @ParameterizedTest
    @CsvSource({
        "COUNT, STRING", "COUNTIF, BOOL", "SUM, INT64", "SUM, NUMERIC", "SUM, BIGNUMERIC", "SUM, FLOAT64", "AVG, INT64",
                "AVG, NUMERIC",
        "AVG, BIGNUMERIC", "AVG, FLOAT64", "MIN, INT64", "MAX, FLOAT64", "MIN, FLOAT64", "MIN, NUMERIC", "MAX, STRING",
                "MIN, TIMESTAMP",
        "ANY_VALUE, STRING", "ANY_VALUE, NUMERIC", "ARRAY_AGG, STRING", "STRING_AGG, STRING", "BIT_XOR, INT64",
                "LOGICAL_AND, BOOL"
    })
    void agreesWithAPlainLoop(String name, ScalarType type) {
        AggregateFunction function = FunctionLibrary.aggregate(name, List.of(type));
        Random random = new Random(7);
        for (int groupCount : new int[] {1, 3, 40, 900}) {
            List<List<Object>> expected = Stream.<List<Object>>generate(ArrayList::new)
                    .limit(groupCount)
                    .toList();
            Accumulator total = function.newAccumulator();
            total.grow(groupCount);
            for (int part = 0; part < 3; part++) {
                Accumulator partial = function.newAccumulator();
                for (int batch = 1; batch <= 6; batch++) {
                    int known = Math.ceilDiv(groupCount * batch, 6);
                    Vector values = batch(random, type);
                    int[] groups = random.ints(values.size(), 0, known).toArray();
                    partial.grow(known);
                    partial.add(groups, List.of(values), values.size());
                    for (int row = 0; row < groups.length; row++) {
                        expected.get(groups[row]).add(values.get(row));
                    }
                }
                for (int start = 0; start < groupCount; start += 500) {
                    int end = Math.min(start + 500, groupCount);
                    Vector states = partial.states(start, end).copy();
                    assertThat(states.type()).isEqualTo(function.stateType());
                    total.merge(Rows.range(start, end), states, end - start);
                }
            }
            Vector results = total.results(0, groupCount);
            assertThat(results.type()).isEqualTo(function.resultType());
            for (int group = 0; group < groupCount; group++) {
                Object plain = plainly(name, type, expected.get(group));
                assertThat(Values.compare(results.get(group), plain))
                        .as("%s against %s", results.get(group), plain)
                        .isZero();
            }
        }
    }

    @Test
    void aSumFailsOnlyIfItsTotalIsOutOfRange() {
        assertThat(over("SUM", INT64, Long.MAX_VALUE, Long.MAX_VALUE, -Long.MAX_VALUE))
                .isEqualTo(Long.MAX_VALUE);
        assertThat(over("SUM", INT64, Long.MIN_VALUE, -1L, 1L)).isEqualTo(Long.MIN_VALUE);
        assertThatThrownBy(() -> over("SUM", INT64, Long.MAX_VALUE, 1L))
                .hasMessage("INT64 overflow: SUM is 9223372036854775808");
        assertThat(over("SUM", FLOAT64, 1.5e308, 1.5e308, -1.5e308)).isEqualTo(1.5e308);
        assertThatThrownBy(() -> over("SUM", FLOAT64, 1.5e308, 1.5e308)).hasMessageContaining("overflow");
        BigDecimal large = new BigDecimal("9e28").setScale(0);
        assertThat(over("SUM", NUMERIC, large, large, large.negate())).isEqualTo(large);
        assertThatThrownBy(() -> over("SUM", NUMERIC, large, large)).hasMessageContaining("NUMERIC overflow");
    }

    @Test
    void manyLargeValuesInOneGroupStayExact() {
        Object[] values = Collections.nCopies(100, Long.MAX_VALUE).toArray();
        assertThat(over("AVG", INT64, values)).isEqualTo(0x1p63);
        assertThat(over("AVG", FLOAT64, Collections.nCopies(128, 0x1p1023).toArray()))
                .isEqualTo(0x1p1023);
    }

    @Test
    void infinitiesAndNanPassThrough() {
        double infinity = Double.POSITIVE_INFINITY;
        assertThat(over("SUM", FLOAT64, -1.5e308, -1.5e308, infinity)).isEqualTo(infinity);
        assertThat((Double) over("SUM", FLOAT64, infinity, -infinity)).isNaN();
        assertThat((Double) over("MIN", FLOAT64, -infinity, Double.NaN, 1.0)).isNaN();
        assertThat((Double) over("MAX", FLOAT64, infinity, Double.NaN)).isNaN();
        assertThat((Double) over("VAR_POP", FLOAT64, infinity)).isNaN();
    }

    @Test
    void spreadKeepsItsDigits() {
        assertThat(over("VARIANCE", FLOAT64, 1e15 + 1, 1e15 + 3, 1e15 + 5)).isEqualTo(4.0);
        assertThat(over("STDDEV_POP", FLOAT64, 0x1p1023, -0x1p1023)).isEqualTo(0x1p1023);
        assertThat(over("VAR_POP", NUMERIC, new BigDecimal("1e20"), new BigDecimal("100000000000000000001")))
                .isEqualTo(0.25);
        assertThat(over("STDDEV", FLOAT64, 1.0)).isNull();
    }

    @Test
    void intervalsAverageWithCarry() {
        Interval month = Interval.of(1, 1, Duration.ZERO);
        assertThat(over("AVG", INTERVAL, month, Interval.of(0, 0, Duration.ZERO)))
                .hasToString("P15DT12H");
        assertThat(over("SUM", INTERVAL, month, month)).hasToString("P2M2D");
    }

    @Test
    void concatenatingTellsNoArraysFromEmptyOnes() {
        Type type = new ArrayType(INT64);
        ArrayValue pair = ArrayValue.of(INT64, List.of(1L, 2L));
        assertThat(over("ARRAY_CONCAT_AGG", type, pair, null, pair)).hasToString("[1, 2, 1, 2]");
        assertThat(over("ARRAY_CONCAT_AGG", type, ArrayValue.of(INT64, List.of())))
                .hasToString("[]");
        assertThat(over("ARRAY_CONCAT_AGG", type, null, null)).isNull();
    }

    @Test
    void safeGivesNullForTheGroupThatOverflows() {
        Accumulator sum = FunctionLibrary.safe(FunctionLibrary.aggregate("SUM", List.of(INT64)))
                .newAccumulator();
        sum.grow(3);
        sum.add(new int[] {0, 1, 1, 2}, List.of(Vector.of(INT64, List.of(1L, Long.MAX_VALUE, 1L, 3L))), 4);
        assertThat(new ArrayValue(sum.results(0, 3), 0, 3)).hasToString("[1, null, 3]");
    }

    @Test
    void replacedExtremesAreNotKept() {
        Accumulator max = FunctionLibrary.aggregate("MAX", List.of(STRING)).newAccumulator();
        max.grow(2);
        for (int i = 100_000; i < 110_000; i++) {
            max.add(new int[] {1}, List.of(Vector.constant(STRING, Utf8.of("row " + i), 1)), 1);
        }
        assertThat(new ArrayValue(max.results(0, 2), 0, 2)).hasToString("[null, row 109999]");
        assertThat(max.retainedBytes()).isLessThan(10_000);
    }

    /** The result for one group, by way of a partial state. */
    private static Object over(String name, Type type, Object... values) {
        AggregateFunction function = FunctionLibrary.aggregate(name, List.of(type));
        Accumulator partial = function.newAccumulator();
        Accumulator total = function.newAccumulator();
        partial.grow(1);
        total.grow(1);
        partial.add(Rows.zeros(values.length), List.of(Vector.of(type, Arrays.asList(values))), values.length);
        total.merge(Rows.zeros(1), partial.states(0, 1), 1);
        return total.results(0, 1).get(0);
    }

    private static Vector batch(Random random, ScalarType type) {
        boolean nulls = random.nextBoolean();
        int scale = random.nextInt(10);
        int bits = List.of(8, 40, 59, 80).get(random.nextInt(4));
        List<Object> values = new ArrayList<>();
        for (int i = random.nextInt(1, 300); i > 0; i--) {
            long small = random.nextInt(-1000, 1000);
            Object value = switch (type) {
                case BOOL -> small > -990;
                case INT64 -> small;
                case FLOAT64 -> (double) small / 4;
                case STRING -> Utf8.of("é" + small);
                case TIMESTAMP -> new Timestamp(small / 100, random.nextInt(1000));
                default ->
                    new BigDecimal(
                            new BigInteger(bits, random).multiply(BigInteger.valueOf(Long.signum(small))), scale);
            };
            values.add(nulls && random.nextInt(3) == 0 ? null : value);
        }
        Vector flat = Vector.of(type, values);
        return random.nextBoolean()
                ? flat
                : flat.select(random.ints(200, 0, flat.size()).toArray(), 200);
    }

    private static Object plainly(String name, ScalarType type, List<Object> all) {
        List<Object> values = all.stream().filter(Objects::nonNull).toList();
        if (name.startsWith("COUNT")) {
            return values.stream().filter(value -> !value.equals(false)).count();
        }
        if (name.equals("ARRAY_AGG")) {
            return all.isEmpty() ? null : ArrayValue.of(type, all);
        }
        if (values.isEmpty()) {
            return null;
        }
        return switch (name) {
            case "ANY_VALUE" -> values.getFirst();
            case "MIN", "LOGICAL_AND" -> Collections.min(values, Values::compare);
            case "MAX" -> Collections.max(values, Values::compare);
            case "BIT_XOR" -> values.stream().mapToLong(Long.class::cast).reduce(0, (a, b) -> a ^ b);
            case "STRING_AGG" -> Utf8.of(values.stream().map(Object::toString).collect(Collectors.joining(",")));
            default -> sumOrMean(name.equals("SUM"), type, values);
        };
    }

    private static Object sumOrMean(boolean wantsSum, ScalarType type, List<Object> values) {
        BigDecimal sum =
                values.stream().map(value -> new BigDecimal(value.toString())).reduce(BigDecimal.ZERO, BigDecimal::add);
        int divisor = wantsSum ? 1 : values.size();
        if (type == INT64 && wantsSum) {
            return sum.longValueExact();
        }
        if (type == INT64 || type == FLOAT64) {
            return sum.doubleValue() / divisor;
        }
        return sum.divide(BigDecimal.valueOf(divisor), Decimals.maxScale(type), RoundingMode.HALF_UP);
    }
}
