package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INTERVAL;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import java.util.List;

/** A built-in aggregate with its types settled. */
record BoundAggregate(BuiltInAggregate kind, List<Type> argumentTypes, Type resultType) implements AggregateFunction {
    @Override
    public String name() {
        return kind.name();
    }

    @Override
    public Type stateType() {
        return newAccumulator().states(0, 0).type();
    }

    @Override
    public boolean fallible() {
        return switch (kind) {
            case SUM -> true;
            case AVG -> resultType == INTERVAL;
            case STRING_AGG -> argumentTypes.size() > 1;
            default -> false;
        };
    }

    @Override
    public Accumulator newAccumulator() {
        Type input = argumentTypes.isEmpty() ? resultType : argumentTypes.getFirst();
        return switch (kind) {
            case ANY_VALUE -> new AnyValueAccumulator(input);
            case ARRAY_AGG -> new ArrayAccumulator((ArrayType) resultType, false);
            case ARRAY_CONCAT_AGG -> new ArrayAccumulator((ArrayType) resultType, true);
            case AVG -> input == INTERVAL ? IntervalSum.accumulator(true) : new AverageAccumulator(sums(input));
            case BIT_AND -> new BitAccumulator(-1, (a, b) -> a & b);
            case BIT_OR -> new BitAccumulator(0, (a, b) -> a | b);
            case BIT_XOR -> new BitAccumulator(0, (a, b) -> a ^ b);
            case CORR -> Covariation.CORRELATION.accumulator(input);
            case COUNT -> new CountAccumulator(false);
            case COUNTIF -> new CountAccumulator(true);
            case COVAR_POP -> Covariation.POPULATION.accumulator(input);
            case COVAR_SAMP -> Covariation.SAMPLE.accumulator(input);
            case MAX, LOGICAL_OR -> extreme(input, true);
            case MIN, LOGICAL_AND -> extreme(input, false);
            case STDDEV, STDDEV_SAMP -> Spread.SAMPLE_DEVIATION.accumulator(input);
            case STDDEV_POP -> Spread.POPULATION_DEVIATION.accumulator(input);
            case STRING_AGG -> JoinedText.accumulator(input);
            case SUM -> input == INTERVAL ? IntervalSum.accumulator(false) : new SumAccumulator(sums(input));
            case VARIANCE, VAR_SAMP -> Spread.SAMPLE_VARIANCE.accumulator(input);
            case VAR_POP -> Spread.POPULATION_VARIANCE.accumulator(input);
        };
    }

    private static Sums sums(Type input) {
        return input == FLOAT64 ? new FloatSums() : new ExactSums(input);
    }

    private static Accumulator extreme(Type input, boolean greatest) {
        return input.layout() == Layout.LONG
                ? new LongExtremeAccumulator(input, greatest)
                : new ExtremeAccumulator(input, greatest);
    }
}
