package dev.pitwall.kernel.window;

import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.node.WindowCall;
import java.util.Arrays;

/** The functions of a row's place in its partition. */
final class Numbering implements Evaluator {
    private final WindowFunction function;
    private final long buckets;
    private final Type type;
    private long denseRank;
    private long[] results = {};

    Numbering(WindowCall.Analytic call) {
        this.function = call.function();
        this.buckets = call.constant() == null ? 1 : call.constant().longValueExact();
        this.type = function == WindowFunction.PERCENT_RANK || function == WindowFunction.CUME_DIST ? FLOAT64 : INT64;
    }

    @Override
    public int start(Slice slice) {
        results = new long[slice.count()];
        for (int i = 0; i < results.length; i++) {
            int start = slice.partitions().starts[i];
            int size = slice.partitions().ends[i] - start;
            int place = slice.first() + i - start;
            int ahead = slice.peers().starts[i] - start;
            denseRank = place == 0 ? 1 : denseRank + (place == ahead ? 1 : 0);
            results[i] = switch (function) {
                case ROW_NUMBER -> place + 1;
                case RANK -> ahead + 1;
                case DENSE_RANK -> denseRank;
                case PERCENT_RANK -> Double.doubleToRawLongBits(ahead / Math.max(1.0, size - 1));
                case CUME_DIST -> Double.doubleToRawLongBits((slice.peers().ends[i] - start) / (double) size);
                case NTILE -> bucket(place, size);
                default -> throw new IllegalStateException(function + " numbers no rows");
            };
        }
        return results.length;
    }

    @Override
    public Vector results(int from, int to) {
        return new LongVector(type, from == 0 ? results : Arrays.copyOfRange(results, from, to), null, to - from);
    }

    /** The rows that are left over go one each to the first buckets. */
    private long bucket(int place, int size) {
        long least = size / buckets;
        long larger = size % buckets;
        return 1 + (place < larger * (least + 1) ? place / (least + 1) : (place - larger) / least);
    }
}
