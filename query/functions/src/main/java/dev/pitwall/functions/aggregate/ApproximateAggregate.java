package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.Signature.Constraint;
import dev.pitwall.functions.TypePattern;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The aggregates that keep a sketch of bounded size. */
public enum ApproximateAggregate {
    COUNT_DISTINCT(
            "APPROX_COUNT_DISTINCT",
            "INT64",
            "About how many distinct values there are. Up to 3,072 it counts their 64-bit hashes; above, it is a"
                    + " HyperLogLog with a standard error of 0.6%."),
    QUANTILES(
            "APPROX_QUANTILES",
            "ARRAY<T>",
            "The least value, the boundaries between `number` equal shares, and the greatest value. Exact below 4,096"
                    + " rows; each doubling adds at most 1/4,096 to the error in rank. With `RESPECT NULLS`, NULL is the least value."),
    TOP_COUNT(
            "APPROX_TOP_COUNT",
            "ARRAY<STRUCT<value T, count INT64>>",
            "The `number` most frequent values, NULL among them. Exact up to 8,192 distinct values; above, a count"
                    + " may fall short by 1/4,096 of all rows."),
    TOP_SUM(
            "APPROX_TOP_SUM",
            "ARRAY<STRUCT<value T, sum>>",
            "As `APPROX_TOP_COUNT`, by the sum of weights, which must not be negative."),
    SKETCH(
            "HLL_COUNT.INIT",
            "BYTES",
            "A sketch of the distinct values, at a precision from 10 to 24, or 15. Its format is Pitwall's own."),
    MERGE("HLL_COUNT.MERGE", "INT64", "About how many distinct values the sketches hold together."),
    MERGE_PARTIAL("HLL_COUNT.MERGE_PARTIAL", "BYTES", "The union of sketches of one type, at their lowest precision.");

    private static final Argument VALUE = Argument.required("value", new TypePattern.Variable());

    private final String sqlName;
    private final String result;
    private final String doc;

    ApproximateAggregate(String sqlName, String result, String doc) {
        this.sqlName = sqlName;
        this.result = result;
        this.doc = doc;
    }

    public static Optional<ApproximateAggregate> find(String name) {
        for (ApproximateAggregate aggregate : values()) {
            if (aggregate.sqlName.equalsIgnoreCase(name)) {
                return Optional.of(aggregate);
            }
        }
        return Optional.empty();
    }

    public String sqlName() {
        return sqlName;
    }

    /** The result's type for the reference. A signature cannot name a struct of T, so only {@link #bind} settles it. */
    public String result() {
        return result;
    }

    /** One line for the reference. */
    public String doc() {
        return doc;
    }

    public List<Signature> signatures() {
        TypePattern array = new TypePattern.ArrayOfVariable();
        Argument number = exact("number", INT64);
        return switch (this) {
            case COUNT_DISTINCT ->
                List.of(new Signature(List.of(VALUE), new TypePattern.Exact(INT64), Constraint.GROUPABLE));
            case QUANTILES -> List.of(new Signature(List.of(VALUE, number), array, Constraint.ORDERABLE));
            case TOP_COUNT -> List.of(new Signature(List.of(VALUE, number), array, Constraint.GROUPABLE));
            case TOP_SUM ->
                Stream.of(INT64, FLOAT64, NUMERIC, BIGNUMERIC)
                        .map(weight -> new Signature(
                                List.of(VALUE, exact("weight", weight), number), array, Constraint.GROUPABLE))
                        .toList();
            case SKETCH ->
                Stream.of(INT64, NUMERIC, BIGNUMERIC, STRING, BYTES)
                        .flatMap(type -> Stream.of(
                                returning(BYTES, exact("value", type)),
                                returning(BYTES, exact("value", type), exact("precision", INT64))))
                        .toList();
            case MERGE -> List.of(returning(INT64, exact("sketch", BYTES)));
            case MERGE_PARTIAL -> List.of(returning(BYTES, exact("sketch", BYTES)));
        };
    }

    /** The overload for exactly these types. */
    public Optional<AggregateFunction> bind(List<Type> argumentTypes) {
        return signatures().stream()
                .flatMap(signature -> signature.resultFor(argumentTypes).stream())
                .findFirst()
                .map(declared -> new Bound(this, argumentTypes.getFirst(), resultType(argumentTypes, declared), false));
    }

    /** An overload of APPROX_QUANTILES as RESPECT NULLS calls it: NULL counts as the least value. */
    public static AggregateFunction respectingNulls(AggregateFunction quantiles) {
        Bound bound = (Bound) quantiles;
        return new Bound(bound.kind, bound.input, bound.resultType, true);
    }

    private Type resultType(List<Type> types, Type declared) {
        if (this == QUANTILES && types.getFirst() instanceof ArrayType) {
            throw SqlException.invalid("APPROX_QUANTILES does not take arrays");
        }
        return switch (this) {
            case TOP_COUNT -> TopValues.resultType(types.getFirst(), "count", INT64);
            case TOP_SUM -> TopValues.resultType(types.getFirst(), "sum", types.get(1));
            default -> declared;
        };
    }

    private static Argument exact(String name, Type type) {
        return Argument.required(name, new TypePattern.Exact(type));
    }

    private static Signature returning(Type result, Argument... arguments) {
        return new Signature(List.of(arguments), new TypePattern.Exact(result), Constraint.NONE);
    }

    private record Bound(ApproximateAggregate kind, Type input, Type resultType, boolean respectsNulls)
            implements AggregateFunction {
        @Override
        public String name() {
            return kind.sqlName;
        }

        @Override
        public Type stateType() {
            return newAccumulator().states(0, 0).type();
        }

        @Override
        public boolean fallible() {
            return kind != COUNT_DISTINCT;
        }

        @Override
        public Accumulator newAccumulator() {
            return switch (kind) {
                case COUNT_DISTINCT -> DistinctCount.accumulator(DistinctSketch.ANY_KIND, resultType);
                case QUANTILES -> Quantiles.accumulator(input, respectsNulls);
                case TOP_COUNT, TOP_SUM -> TopValues.accumulator((ArrayType) resultType);
                case SKETCH -> DistinctCount.accumulator(DistinctSketch.kindOf(input), resultType);
                case MERGE, MERGE_PARTIAL -> DistinctCount.accumulator(DistinctCount.OF_SKETCHES, resultType);
            };
        }
    }
}
