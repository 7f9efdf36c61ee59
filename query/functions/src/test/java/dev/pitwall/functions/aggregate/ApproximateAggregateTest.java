package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.FunctionLibrary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the sketches to their stated errors and to a bounded size, however many parts they are merged from. */
class ApproximateAggregateTest {
    private static final int ROWS = 300_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 500})
    void countsDistinctValuesTheSameFromAnyParts(int parts) {
        long[] values = new Random(1).longs(ROWS, 0, ROWS).toArray();
        long estimate = (Long) run("APPROX_COUNT_DISTINCT", values, parts, 70_000);
        assertThat(estimate).isCloseTo(Arrays.stream(values).distinct().count(), withinPercentage(2));
        assertThat(estimate).isEqualTo(run("APPROX_COUNT_DISTINCT", values, 2, 70_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 500})
    void quantilesLieNearTheirRanks(int parts) {
        long[] values = LongStream.range(0, ROWS).map(i -> i * 7919 % ROWS).toArray();
        List<Object> boundaries = ((ArrayValue) run("APPROX_QUANTILES", values, parts, 1 << 20, 100)).toList();
        assertThat(boundaries).hasSize(101).startsWith(0L).endsWith(ROWS - 1L);
        for (int i = 1; i < 100; i++) {
            assertThat((Long) boundaries.get(i)).isCloseTo((long) i * ROWS / 100, within(7L * ROWS / 4096));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 500})
    void findsFrequentValuesThatComeLateAmongRareOnes(int parts) {
        long[] values = LongStream.range(0, ROWS)
                .map(i -> i >= ROWS / 2 && i % 1000 < 3 ? -1 - i % 1000 % 2 : i)
                .toArray();
        List<Object> top = ((ArrayValue) run("APPROX_TOP_COUNT", values, parts, 2 << 20, 2)).toList();
        assertThat(top).extracting(entry -> ((StructValue) entry).get(0)).containsExactly(-1L, -2L);
        assertThat((Long) ((StructValue) top.getFirst()).get(1)).isBetween(300L - ROWS / 4096, 300L);
    }

    private static Object run(String name, long[] values, int parts, long maxBytes, long... constants) {
        AggregateFunction function = FunctionLibrary.aggregate(name, Collections.nCopies(1 + constants.length, INT64));
        Accumulator total = function.newAccumulator();
        total.grow(1);
        for (int part = 0; part < parts; part++) {
            long[] slice = Arrays.copyOfRange(values, part * ROWS / parts, (part + 1) * ROWS / parts);
            List<Vector> arguments = new ArrayList<>(List.of(new LongVector(INT64, slice, null, slice.length)));
            for (long constant : constants) {
                arguments.add(Vector.constant(INT64, constant, slice.length));
            }
            Accumulator partial = function.newAccumulator();
            partial.grow(1);
            partial.add(new int[slice.length], arguments, slice.length);
            total.merge(new int[1], partial.states(0, 1), 1);
            assertThat(Math.max(partial.retainedBytes(), total.retainedBytes())).isLessThan(maxBytes);
        }
        return total.results(0, 1).get(0);
    }
}
